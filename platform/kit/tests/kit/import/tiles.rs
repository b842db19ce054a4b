//! Tiled's layers of tiles.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use image::{Rgba, RgbaImage};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::UVec2;
use yanwu_world::map::{Chunk, Obstacle};

use super::{Desk, Imported, tmx};

const SQUARE: &str = r#"orientation="orthogonal""#;
const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;

/// Its picture is missing, so only its names count.
const TILESET: &str = r##"<tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="9" columns="9">
  <image source="absent.png" width="144" height="16"/>
  <tile id="0" type="Road"/>
  <tile id="1" type="DarkForest"/>
  <tile id="2" type="water"><animation><frame tileid="2" duration="9"/><frame tileid="5" duration="9"/></animation></tile>
  <tile id="3"><properties><property name="isSolid" type="bool" value="true"/></properties></tile>
  <tile id="4" type="fence"><properties><property name="tint" type="color" value=""/></properties></tile>
  <tile id="5"><properties><property name="surface" value="shallow water"/></properties></tile>
  <tile id="7" type="pine"/>
  <wangsets><wangset name="Walls and water" type="corner" tile="-1">
    <wangcolor name="Reeds" color="#ff0000" tile="-1" probability="1"/>
    <wangcolor name="Lava" color="#ff4000" tile="-1" probability="1"/>
    <wangtile tileid="6" wangid="0,2,0,1,0,1,0,1"/>
  </wangset></wangsets>
</tileset>"##;

fn layer([width, height]: [u32; 2], attributes: &str, ids: &str) -> String {
    format!(
        r#"<layer width="{width}" height="{height}" {attributes}><data encoding="csv">{ids}</data></layer>"#
    )
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(bytes).unwrap(),
        "zstd" => packed = zstd::encode_all(bytes, 1).unwrap(),
        _ => packed = bytes.to_vec(),
    }
    format!(
        "<data encoding=\"base64\" compression=\"{compression}\">\n  {}\n</data>",
        BASE64_STANDARD.encode(packed)
    )
}

/// Each row of a small map: `#` or `o` for an obstacle, `~` for water, or else the surface's mark.
fn drawn(imported: &Imported) -> Vec<String> {
    let outline = imported.map.outline();
    let chunk = Chunk::read(&imported.folder, outline, UVec2::ZERO).unwrap();

    let mark = |point: usize| match chunk.obstacles[point] {
        Obstacle::High => '#',
        Obstacle::Low => 'o',
        Obstacle::None if chunk.heights[point] < outline.level_of(0.0) => '~',
        Obstacle::None => outline.surfaces[usize::from(chunk.surface[point])].mark,
    };
    let marks: Vec<_> = (0..chunk.heights.len()).map(mark).collect();
    marks.chunks(outline.points.x as usize).map(String::from_iter).collect()
}

#[test]
fn every_encoding_gives_the_same_map() {
    let ids = [1, 2 | FLIPPED_ACROSS, 0, 3, 4, 5];
    let bytes: Vec<_> = ids.into_iter().flat_map(u32::to_le_bytes).collect();
    let listed = ids.map(|id| if id == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{id}"/>"#) });

    let texts = [
        format!("<data>\n{}</data>", listed.join("\n")),
        format!("<data encoding=\"csv\">{}</data>", ids.map(|id| id.to_string()).join(",\n")),
    ];
    for data in
        ["", "zlib", "gzip", "zstd"].map(|compression| packed(compression, &bytes)).into_iter().chain(texts)
    {
        let desk = Desk::new();
        let body = format!(r#"{TILESET}<layer name="A &amp; B" width="3" height="2">{data}</layer>"#);
        let imported = desk.import_tiled([3, 2], &body);

        assert_eq!(drawn(&imported), ["rrww..", "rrww..", "~~##oo", "~~##oo"], "{data}");
        imported.says(
            r#"Layer "A & B": 5 tiles, 1 flipped, ids summing to 15; to obstacles 2, surface 2, water 1"#,
        );
        imported.says("absent.png: there is no such file");
    }
}

#[test]
fn files_from_windows_with_a_tileset_of_their_own_import() {
    let desk = Desk::new();
    let windows = |text: &str| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let body = format!(r#"<tileset firstgid="101" source="地.tsx"/>{}"#, layer([2, 1], "", "\n101,\n102\n"));

    desk.write("地.tsx", windows(&TILESET.replace(r#"firstgid="1" "#, "")));
    desk.write("TOWN.TMX", windows(&tmx([2, 1], SQUARE, &body)));
    let imported = desk.import("TOWN.TMX", &[]);

    assert_eq!(drawn(&imported), ["rrww", "rrww"]);
    imported.says("ids summing to 203");
}

#[test]
fn each_corner_of_a_wang_tile_keeps_its_terrain_through_flips() {
    let ids = [7, 7 | FLIPPED_ACROSS, 7 | FLIPPED_DIAGONALLY, 7 | FLIPPED_DIAGONALLY | FLIPPED_ACROSS];
    let desk = Desk::new();
    let body = format!("{TILESET}{}", layer([4, 1], "", &ids.map(|id| id.to_string()).join(",")));
    let imported = desk.import_tiled([4, 1], &body);

    assert_eq!(drawn(&imported), ["v11vvvvv", "vvvv1vv1"]);
    imported.says("reeds (12), lava (4)");
}

#[test]
fn tiles_with_no_names_are_sorted_by_colour_into_eight_surfaces_and_never_hide_a_general() {
    let desk = Desk::new();
    let colour = |tile: u8| if tile == 0 { [0x35, 0x73, 0x5C, 255] } else { [tile * 20, 0, 0, 255] };
    RgbaImage::from_fn(12 * 18, 18, |x, _| Rgba(colour((x / 18) as u8)))
        .save(desk.path("sheet.png"))
        .unwrap();

    let tileset = r#"<tileset firstgid="1" tilewidth="16" tileheight="16" margin="1" spacing="2">
        <image source="sheet.png" width="216" height="18"/></tileset>"#;
    let imported =
        desk.import_tiled([12, 1], &format!("{tileset}{}", layer([12, 1], "", "1,2,3,4,5,6,7,8,9,10,11,12")));
    let surface = |tile: u32| imported.map.surface(imported.point(2 * tile, 0));

    assert_eq!(imported.map.outline().surfaces.len(), 8);
    assert_eq!(surface(0).colours[0].0, Colour::hex(0x35735C));
    assert!((0..12).all(|tile| surface(tile).name.starts_with("ground ")));
    assert_ne!(surface(1), surface(11));
}

#[test]
fn a_collection_of_pictures_goes_by_their_names_and_colours() {
    let desk = Desk::new();
    let pictures = [("lake_01", 255), ("snow", 255), ("sparkle", 0)];
    let tiles = pictures.into_iter().zip([0, 5, 9]).map(|((name, alpha), id)| {
        RgbaImage::from_pixel(16, 16, Rgba([240, 240, 250, alpha]))
            .save(desk.path(format!("{name}.png")))
            .unwrap();
        format!(r#"<tile id="{id}"><image source="{name}.png" width="16" height="16"/></tile>"#)
    });

    let tileset = format!(
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="3" columns="0">{}</tileset>"#,
        tiles.collect::<String>()
    );
    let imported = desk.import_tiled([3, 1], &(tileset + &layer([3, 1], r#"name="all""#, "1,6,10")));

    assert_eq!(drawn(&imported)[0], "~~11..");
    imported.says("snow (4)");
    imported.says(r#"tiles of "all": they have no picture or a mostly transparent one"#);
}

#[test]
fn groups_move_and_hide_their_layers_but_a_hidden_collision_layer_still_blocks() {
    let desk = Desk::new();
    let body = format!(
        r#"{TILESET}<group name="town" offsetx="16"><group name="lanes" offsety="8">{}</group></group>
        <group name="old" visible="0">{}</group>{}{}<imagelayer name="sky"/>"#,
        layer([3, 2], r#"name="lane" offsetx="8""#, "1,0,0,0,0,0"),
        layer([3, 2], r#"name="trees""#, "2,2,2,2,2,2"),
        layer([3, 2], r#"name="Collision" visible="0""#, "3,0,0,0,0,0"),
        layer([3, 2], r#"name="Marsh""#, "0,0,0,9,0,0"),
    );
    let imported = desk.import_tiled([3, 2], &body);

    assert_eq!(drawn(&imported), ["##....", "##.rr.", "vv.rr.", "vv...."]);
    imported.says(r#"Layer "lane" in "lanes" in "town": 1 tiles"#);
    imported.says(r#"layer "trees" in "old": hidden"#);
    imported.says(r#"layer "sky": a map has no flat pictures"#);
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles() {
    let desk = Desk::new();
    let chunks = r#"<layer width="9" height="9"><data>
        <chunk x="-18" y="-1" width="2" height="1"><tile/><tile gid="1"/></chunk>
        <chunk x="-16" y="0" width="2" height="1"><tile gid="2"/><tile/></chunk></data></layer>"#;
    desk.write(
        "map.tmx",
        tmx([9, 9], r#"orientation="orthogonal" infinite="1""#, &format!("{TILESET}{chunks}")),
    );

    assert_eq!(drawn(&desk.import("map.tmx", &[])), ["rr..", "rr..", "..ww", "..ww"]);
}

#[test]
fn shallows_can_be_waded_out_of_and_deep_water_cannot_be_entered() {
    let desk = Desk::new();
    let row = "1,1,6,6,1,1,3,3,1,8";
    let imported =
        desk.import_tiled([10, 2], &format!("{TILESET}{}", layer([10, 2], "", &[row, row].join(","))));
    let Imported { map, .. } = &imported;

    let end = map.slide(imported.point(0, 1), imported.point(19, 1) - imported.point(0, 1), 0.5);
    assert!(map.land(imported.point(5, 1)) < 0.0);
    assert!((imported.point(10, 1).x..imported.point(12, 1).x).contains(&end.x), "{end}");
    assert_eq!(map.objects().map(|object| object.kind.as_str()).collect::<Vec<_>>(), ["pine"; 2]);
}

#[test]
fn other_orientations_are_laid_flat_and_the_report_says_how() {
    let cases: [(&str, &str, &[&str]); 4] = [
        (r#""isometric""#, "isometric: it is laid flat", &["rrww", "rrww", "wwrr", "wwrr"]),
        (r#""staggered" staggeraxis="y" staggerindex="odd""#, "staggered: its tiles", &["rrww.", ".wwrr"]),
        (
            r#""staggered" staggeraxis="x" staggerindex="even""#,
            "like bricks",
            &[".w", "rw", "rr", "wr", "w."],
        ),
        (r#""hexagonal" hexsidelength="8""#, "hexagonal: its tiles", &["rrww.", "rrww.", ".wwrr", ".wwrr"]),
    ];
    let turned_hexagon = 1 | 1 << 28;

    for (orientation, treatment, rows) in cases {
        let (desk, ids) = (Desk::new(), format!("1,2,2,{turned_hexagon}"));
        let body = format!("{TILESET}{}", layer([2, 2], "", &ids));
        desk.write("map.tmx", tmx([2, 2], &format!("orientation={orientation}"), &body));
        let imported = desk.import("map.tmx", &[]);

        assert_eq!(drawn(&imported), rows);
        imported.says(treatment);
    }
}

#[test]
fn a_broken_or_vast_map_is_refused_with_its_cause() {
    let swollen = format!(r#"<layer width="2" height="2">{}</layer>"#, packed("zstd", &vec![0; 64 << 20]));
    let cases = [
        (layer([2, 2], "", "1,1,1"), "line 3: the tiles here do not fill 2 by 2 cells exactly"),
        (layer([2, 2], "", "1,1,1,x"), "\"x\" is not a tile's id"),
        (swollen, "do not fill 2 by 2 cells exactly"),
        (layer([4_000_000_000; 2], "", "1"), "the layers have more than"),
        (TILESET.to_owned() + &layer([1, 1], r#"offsetx="1e30""#, "1"), "more than 4096 tiles across"),
        (TILESET.replace(r#"tilecount="9""#, r#"tilecount="4000000000""#), "the tilesets have more than"),
        (r#"<tileset firstgid="1" source="lost.tsx"/>"#.into(), "it needs lost.tsx: there is no such file"),
        ("<group>".repeat(10_000), "nested more than 64 deep"),
        ("<group>".into(), "line 4"),
    ];

    for (body, cause) in cases {
        let desk = Desk::new();
        desk.write("map.tmx", tmx([2, 2], SQUARE, &body));
        desk.refuses("map.tmx", cause);
    }
}
