//! The format: what it keeps, and what it says of a faulty map.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yanwu_sdk::glam::{UVec2, Vec2, Vec3};
use yanwu_world::map::{self, Chunk, Fault, Map, Outline, Visits};

use super::sample::{Texts, WATER, built, open, outline, texts};

const MORE: &str = r#"rivers = [{ width = 2, through = [[0, 0], [3, 0]] }]
cliffs = [{ height = 0, depth = 0, through = [[3, 0], [3, 2]] }]
bridges = [{ kind = "plank", from = [0, 0], to = [2, 0], width = 1, height = 0, hump = 0.1 }]
triggers = [
    { name = "trap", corner = [0, 0], sides = [[2, 0], [1, 1]], script = "trap" },
    { name = "exit", corner = [2, 1], sides = [[1, 0], [0, 1]], leads_to = { map = "hills", spawn = "west" } },
]
spawns = [{ kind = "guard", at = [1, 1], route = "round" }]
routes = { round = [[1, 1], [2, 2]] }

[kinds]
hut = { footprints = [{ corners = [[0, 0], [1, 0], [1, 1], [0, 1]], blocks = "high", height = 2 }] }"#;

const CHUNK: &str = r##"surface = '''
....
..r.
....
'''
obstacles = '''
....
.o#.
....
'''
heights = '''
8000 8000 8000 8000
8000 8abc 8000 8000
8000 8000 8000 8000
'''
particles = [{ effect = "smoke", at = [1, 2, 1] }]
sounds = [{ sound = "wind", at = [1, 0, 1], volume = 0.3 }]
lamps = [{ at = [1, 2, 1], colour = "#FF9A48", reach = 4, glow = 0.6 }]

[objects]
"old village" = [{ kind = "hut", at = [1.1, 1], facing = 90, name = "小屋" }]
"##;

fn whole() -> Texts {
    let mut texts = texts(outline(4, 3, &format!("{WATER}\n{MORE}")), CHUNK);
    texts.insert("scripts/trap.lua".into(), "function enter() end".into());
    texts
}

fn read(texts: &Texts) -> Result<(Outline, Chunk), Fault> {
    Map::open(texts.clone())?.check()?;
    let outline = Outline::read(texts)?;
    Chunk::read(texts, &outline, UVec2::ZERO).map(|chunk| (outline, chunk))
}

fn edited(edit: impl Fn(&str) -> String) -> Texts {
    whole().into_iter().map(|(name, text)| (name, edit(&text))).collect()
}

#[test]
fn what_is_written_is_read_back_whole() {
    let (outline, chunk) = read(&whole()).unwrap();

    let mut again = whole();
    again.extend(map::write(&outline, |_| chunk.clone()));

    assert_ne!(again, whole());
    assert_eq!(read(&again).unwrap(), (outline, chunk));
}

#[test]
fn moving_an_object_or_raising_a_point_changes_one_line() {
    let (outline, before) = read(&whole()).unwrap();
    let text = |chunk: &Chunk| map::write(&outline, |_| chunk.clone()).into_values().collect::<String>();
    let changed =
        |after: &Chunk| text(&before).lines().zip(text(after).lines()).filter(|(a, b)| a != b).count();

    let (mut moved, mut raised) = (before.clone(), before.clone());
    moved.objects.get_mut("old village").unwrap()[0].at.x = 2.3;
    raised.heights[5] += 1;

    assert_eq!((changed(&moved), changed(&raised)), (1, 1));
    assert!(text(&moved).contains("at = [2.3, 1.0]"), "{}", text(&moved));
}

#[test]
fn every_sixteen_bit_height_survives() {
    let level = |at: Vec2| (at.y * 256.0 + at.x) as u16;
    let texts = built(&outline(256, 256, ""), |outline, index, chunk| {
        chunk.heights = outline.places_in(index).map(level).collect();
    });
    let map = open(texts);

    for at in (0..=u16::MAX).map(|number| Vec2::new((number % 256).into(), (number / 256).into())) {
        assert_eq!(map.outline().level_of(map.land(at)), level(at));
    }
}

#[test]
fn files_as_editors_save_them_mean_the_same() {
    let edits: [fn(&str) -> String; 5] = [
        |text| format!("\u{FEFF}{text}"),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', " \n\n  "),
        |text| text.replace("8abc", "8ABC").replace("..r.", "..R.").replace(".o#.", ".O#."),
        |text| text.replace("'''", "\"\"\""),
    ];

    for edit in edits {
        assert_eq!(read(&edited(edit)), read(&whole()));
    }
}

#[test]
fn a_faulty_map_gets_the_file_the_place_and_the_cause() {
    for (right, wrong, expected) in [
        ("format = 1", "format = 2\nmoons = 3", "map.toml:1:10: the map has format 2, and this version"),
        ("steepest", "steepness", "map.toml:7:1: unknown field `steepness`"),
        ("[4, 3]", "[4, 9000]", "map.toml:4:10: points must be from 2 to 8193, not 9000"),
        ("spacing = 1", "spacing = nan", "map.toml:5:11: a number must be from -100000 to 100000"),
        ("#5E9C76", "green", "map.toml:9:45: a colour is written as"),
        ("edge = \"verge\"", "edge = \"kerb\"", "map.toml:11:5: no surface is named \"kerb\""),
        ("mark = \"s\"", "mark = \"R\"", "map.toml:12:5: two surfaces have the mark 'R'"),
        ("[[2, 0], [1, 1]]", "[[2, 0], [1, 0]]", "map.toml:19:5: its two sides enclose no ground"),
        ("script = \"trap\"", "script = \"../trap\"", "map.toml:19:5: \"../trap\" cannot be a name"),
        ("script = \"trap\"", "script = \"snare\"", "scripts/snare.lua: the file is missing"),
        ("route = \"round\"", "route = \"beat\"", "map.toml:22:11: no route is named \"beat\""),
        ("[2, 2]]", "[2, 0, 2]]", "map.toml:23:29: this takes two numbers"),
        ("[2, 2]]", "[2, 20]]", "map.toml:23:20: [2, 20] is off the map"),
        ("[1, 0], [1, 1], [0, 1]", "[1, 1], [1, 0], [0, 1]", "map.toml:26:23: the corners must go round"),
        (
            "[1, 0], [1, 1], [0, 1]",
            "[90, 0], [90, 1], [0, 1]",
            "chunks/0_0.toml:21:18: it reaches more than 61 m",
        ),
        ("..r.", "..x.", "chunks/0_0.toml:3:3: no surface in map.toml has the mark \"x\""),
        (".o#.", ".o#", "chunks/0_0.toml:8:1: this row of obstacles has 3 points, and needs 4"),
        (".o#.\n", "", "chunks/0_0.toml:6:16: obstacles has 2 rows, and this chunk needs 3"),
        ("8abc", "8ab", "chunks/0_0.toml:13:6: \"8ab\" is not a height"),
        ("kind = \"hut\"", "kind = \"hat\"", "chunks/0_0.toml:21:18: map.toml has no kind \"hat\""),
        ("[1.1, 1]", "[200, 1]", "chunks/0_0.toml:21:18: [200, 1] is off the map"),
    ] {
        let fault = read(&edited(|text| text.replace(right, wrong))).unwrap_err().to_string();

        assert!(fault.starts_with(expected), "{fault}");
    }
}

#[test]
fn nobody_enters_a_faulty_chunk_and_the_rest_can_be_played() {
    let mut texts = built(&outline(128, 8, ""), |_, _, _| ());
    texts.remove("chunks/1_0.toml");
    let map = Map::open(texts).unwrap();

    assert_eq!(map.check().unwrap_err().to_string(), "chunks/1_0.toml: the file is missing");
    assert!(map.slide(Vec2::new(50.0, 4.0), Vec2::X * 30.0, 0.5).abs_diff_eq(Vec2::new(63.5, 4.0), 0.01));
}

#[test]
fn a_trigger_fires_on_entering_its_parallelogram_and_not_on_staying() {
    let (map, mut visits) = (open(whole()), Visits::default());
    let mut step = |unit: u8, x: f32, z: f32| -> Vec<_> {
        visits.place(&map, unit, Vec2::new(x, z)).iter().map(|trigger| trigger.name.clone()).collect()
    };

    assert_eq!(step(1, 0.2, 0.8), [""; 0]);
    assert_eq!(step(1, 1.0, 0.8), ["trap"]);
    assert_eq!(step(1, 2.7, 0.8), [""; 0]);
    assert_eq!(step(2, 2.7, 0.8), ["trap"]);
    assert_eq!(step(1, 2.7, 1.5), ["exit"]);
    assert_eq!(step(1, 1.0, 0.8), ["trap"]);
}

#[test]
fn a_road_gets_its_verge_and_the_water_its_shore() {
    let map = open(built(&outline(128, 8, WATER), |outline, index, chunk| {
        chunk.surface = outline.places_in(index).map(|at| if at.x == 64.0 { 2 } else { 0 }).collect();
        chunk.heights = outline.places_in(index).map(|at| outline.level_of(at.y.min(2.0) - 1.0)).collect();
    }));
    let surface = |x: f32, z: f32| map.surface(Vec2::new(x, z)).name.as_str();

    assert_eq!(
        [62.0, 63.0, 64.0, 65.0, 66.0].map(|x| surface(x, 4.0)),
        ["grass", "verge", "road", "verge", "grass"]
    );
    assert_eq!([0.0, 1.0].map(|z| surface(10.0, z)), ["sand", "grass"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 300, ..Default::default() })]

    #[test]
    fn a_mangled_map_is_refused_or_can_be_walked(
        in_chunk: bool,
        place: prop::sample::Index,
        cut in 0..4_usize,
        added in "[0-9.,e\"'\n\\[\\]é-]{0,3}",
    ) {
        let mut texts = whole();
        let text = texts.get_mut(if in_chunk { "chunks/0_0.toml" } else { "map.toml" }).unwrap();
        let start = text.floor_char_boundary(place.index(text.len()));
        text.replace_range(start..text.floor_char_boundary(start + cut), &added);

        if let Ok(map) = Map::open(texts) {
            let end = map.slide(Vec2::new(0.0, 2.0), Vec2::X, 0.3);
            prop_assert!(map.ground(end).is_finite());
            prop_assert!(map.first_hit(Vec3::new(0.0, 1.0, 2.0), Vec3::ONE).is_none_or(|hit| hit.is_finite()));
        }
    }
}
