//! An operator's maps: from a config and a folder, to the game, and over sockets to a client's cache.

use std::fs;
use std::path::PathBuf;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tempfile::TempDir;
use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::wire::{Phase, Venue};
use yanwu_client::{MapCache, MapError, MapFetch, MapStep};
use yanwu_protocol::{LobbyRequest, Refusal, TableEvent, TableRequest};
use yanwu_sdk::live::Strength;
use yanwu_sdk::{MapId, MapVersion, Parcel};
use yanwu_services::{Config, PluginEntry, read_map_folder};

use crate::battle::choosing;
use crate::harness::*;

pub const OUTLINE: &str = r##"format = 1
game = "battlefield"
origin = [500, 500]
points = [64, 64]
spacing = 1
heights = [-32, 32]
steepest = 45
surfaces = [{ name = "grass", mark = ".", colours = ["#5E9C76", "#9DBB6F"] }]
spawns = [{ kind = "camp", at = [531, 555] }, { kind = "camp", at = [531, 508] }, { kind = "banner", at = [531, 531] }]
"##;
/// With its sound, which does not compress, the map takes this many.
const PARTS: usize = 3;

/// A folder with the config, and the map `maps/red-cliffs`.
pub struct Operator(TempDir);

impl Operator {
    fn new() -> Self {
        Self::with_sound_of(300_000)
    }

    pub fn with_sound_of(bytes: usize) -> Self {
        let (operator, mut noise) = (Self(tempfile::tempdir().unwrap()), vec![0; bytes]);
        StdRng::seed_from_u64(1).fill_bytes(&mut noise);

        operator.write("maps/red-cliffs/map.toml", OUTLINE);
        operator.write("maps/red-cliffs/chunks/0_0.toml", "");
        operator.write("maps/red-cliffs/sounds/wind.wav", noise);
        operator
    }

    /// The battlefield's entry, with these lines too.
    fn plugins(&self, lines: &str) -> Vec<PluginEntry> {
        self.configure(&format!("bundled = 'battlefield'\nmaps = 'maps'\n{lines}"))
    }

    fn configure(&self, entry: &str) -> Vec<PluginEntry> {
        self.write("yanwu.toml", format!("[[plugin]]\n{entry}"));
        Config::read(&self.path("yanwu.toml")).unwrap().plugins
    }

    pub async fn serve(&self, lines: &str) -> Server {
        Server::with(|config| config.plugins = self.plugins(lines)).await
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }
}

impl Seated {
    /// Sends the fetch's request, and waits for its answer.
    async fn step(&mut self, fetch: &mut MapFetch) -> MapStep {
        self.table.send(fetch.request());
        loop {
            if let Some(step) = fetch.hear(&soon(self.table.next()).await.unwrap()) {
                return step;
            }
        }
    }

    /// With how many parts had to be asked for.
    async fn fetch(&mut self, mut fetch: MapFetch) -> (Result<Parcel, MapError>, usize) {
        let mut parts = 0;
        loop {
            match self.step(&mut fetch).await {
                MapStep::Ask(_) => parts += 1,
                MapStep::Done(outcome) => return (outcome, parts),
            }
        }
    }
}

fn refusal(plugins: &[PluginEntry]) -> String {
    try_to_load(plugins).1.remove(0).to_string()
}

fn red_cliffs() -> MapId {
    MapId::Named("red-cliffs".into())
}

#[tokio::test]
async fn a_map_is_downloaded_once_and_again_only_if_the_cached_copy_is_damaged() {
    let operator = Operator::new();
    let files = read_map_folder(&operator.path("maps/red-cliffs")).unwrap();
    for stray in ["README.md", ".git/config", "chunks/0_0.toml~", "models/.hidden", "models/deep/hut.glb"] {
        operator.write(&format!("maps/red-cliffs/{stray}"), "private");
    }
    let server = operator.serve("").await;
    let mut client = Seated::guest(&server.endpoint, sit(table("battlefield", 1), 0)).await;
    let fetch = |id| MapFetch::new(id, MapCache::new(operator.path("cache")));

    let (map, parts) = client.fetch(fetch(red_cliffs())).await;
    let map = map.unwrap();
    assert!(map.files == files && files.len() == 3 && parts == PARTS);
    assert!(client.fetch(fetch(MapId::Version(map.version))).await == (Ok(map.clone()), 0));

    let cached: Vec<_> =
        fs::read_dir(operator.path("cache")).unwrap().map(|file| file.unwrap().path()).collect();
    let [cached] = &cached[..] else { panic!("{cached:?}") };
    let mut bytes = fs::read(cached).unwrap();
    bytes[100_000] ^= 1;
    fs::write(cached, bytes).unwrap();

    assert!(client.fetch(fetch(red_cliffs())).await == (Ok(map.clone()), PARTS));
    assert!(client.fetch(fetch(red_cliffs())).await == (Ok(map), 0));

    for id in [MapId::Named("../maps/red-cliffs".into()), MapId::Version(MapVersion([0; 8]))] {
        assert_eq!(client.fetch(fetch(id)).await, (Err(MapError::NotServed), 0));
    }
}

#[tokio::test]
async fn a_download_goes_on_from_where_it_was_after_a_drop_and_takes_no_part_twice() {
    let operator = Operator::new();
    let server = operator.serve("").await;
    let mut client = Seated::guest(&server.endpoint, sit(table("battlefield", 1), 0)).await;
    let mut fetch = MapFetch::new(red_cliffs(), MapCache::new(operator.path("cache")));

    client.step(&mut fetch).await;
    client.step(&mut fetch).await;
    client.table.send(fetch.request());
    client.reattach().await;
    assert_eq!(fetch.progress().unwrap().1, 128 << 10);

    client.table.send(fetch.request());
    let (map, parts_after_the_next) = client.fetch(fetch).await;
    assert!(map.is_ok() && parts_after_the_next == PARTS - 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_table_chooses_a_map_on_which_an_isolated_game_and_its_bot_then_fight() {
    let operator = Operator::new();
    let server = operator.serve("isolate = true").await;

    let mut lobby = guest(&server.endpoint).await;
    let offered = lobby.state().game("battlefield").unwrap().manifest.options.last().unwrap();
    assert_eq!(
        (&*offered.key, &offered.choices[..]),
        ("map", &["Standard", "red-cliffs"].map(String::from)[..])
    );
    let unknown = lobby.get_pass(open(table("battlefield", 1), choosing(&[("map", "fords")]))).await;
    assert_eq!(unknown.err(), Some(yanwu_client::Error::Refused(Refusal::BadOptions)));

    let mut usual =
        Seated::from(lobby, open(table("battlefield", 2), choosing(&[("map", "Standard")]))).await;
    usual.table.send(TableRequest::Ready(true));
    assert_eq!(usual.snapshot(|_| true).await.standing.field, Venue::Battle);

    let options = choosing(&[("map", "red-cliffs"), ("bots", "none")]);
    let [mut player] = Seated::rivals(&server.endpoint, table("battlefield", 1), options).await;
    player.choose(Element::Wood);
    let snapshot = player.snapshot(|snapshot| snapshot.standing.phase == Phase::Fighting).await;
    assert!(snapshot.own.unwrap().1.body.position.distance([531.0, 555.0].into()) < 1.0);

    let Venue::Served { version, is_grand: false } = snapshot.standing.field else { panic!("{snapshot:?}") };
    let fetch = MapFetch::new(MapId::Version(version), MapCache::new(operator.path("cache")));
    assert_eq!(player.fetch(fetch).await.0.unwrap().name, "red-cliffs");

    // A bot with a seat of its own has only snapshots to find its map by.
    let mut lobby = guest(&server.endpoint).await;
    let pass =
        lobby.get_pass(open(table("battlefield", 3), choosing(&[("map", "red-cliffs"), ("bots", "none")])));
    let pass = pass.await.unwrap();
    let table = yanwu_client::Table::attach(&server.endpoint, &pass.ticket).await.unwrap();
    let mut idler = Seated::new(lobby, pass, table);

    idler.table.send(TableRequest::AddComputer(Strength::Hard));
    idler.table.send(TableRequest::Ready(true));
    idler.snapshot(|_| true).await;
    idler.choose(Element::Wood);
    idler.snapshot(|snapshot| snapshot.standing.banners[0].lean < 0.0).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_map_that_the_operator_fixes_is_listed_at_every_table_and_leaves_the_campaign_alone() {
    let operator = Operator::new();
    let server = operator.serve("settings = { map = 'red-cliffs' }").await;

    let against_bots = LobbyRequest::PlayComputer("battlefield".into(), Strength::Easy);
    let mut player = Seated::guest(&server.endpoint, against_bots).await;
    player.until(|table| table.listing.is_some()).await;
    assert_eq!(player.table.state().listing.as_ref().unwrap().options.choices["map"], "red-cliffs");
    assert!(matches!(player.snapshot(|_| true).await.standing.field, Venue::Served { .. }));

    let mut traveller = Seated::guest(&server.endpoint, LobbyRequest::EnterWorld("battlefield".into())).await;
    while !matches!(soon(traveller.table.next()).await.unwrap(), TableEvent::Update(_)) {}
    traveller.until(|table| table.listing.is_some()).await;
    assert!(!traveller.table.state().listing.as_ref().unwrap().options.choices.contains_key("map"));
}

#[test]
fn a_mistake_in_the_config_or_in_a_map_is_one_line_that_says_where_it_is() {
    let operator = Operator::new();
    let check = |plugins: Vec<_>, expected: &[&str]| {
        let line = refusal(&plugins);
        assert!(expected.iter().all(|words| line.contains(words)) && !line.contains('\n'), "{line}");
    };

    check(operator.plugins("settings = { map = 'fords' }"), &["is \"fords\", and must be one of red-cliffs"]);
    check(operator.configure("bundled = 'battlefield'\nsettings = { map = 'fords' }"), &["add maps ="]);
    check(operator.configure("bundled = 'battlefield'\nmaps = 'maps/red-cliffs'"), &["is one map"]);
    check(operator.configure("bundled = 'battlefield'\nmaps = '.'"), &["has no maps"]);
    check(operator.configure("bundled = 'gomoku'\nmaps = 'maps'"), &["remove `maps`"]);

    operator.write("maps/red-cliffs/chunks/0_0.toml", "\n\nsurfase = ''");
    check(operator.plugins(""), &["red-cliffs is faulty: chunks/0_0.toml:3:1: ", "surfase"]);

    let escape =
        "triggers = [{ name = 'a', corner = [500, 500], sides = [[1, 0], [0, 1]], script = '../../secret' }]";
    operator.write("maps/secret.lua", "");
    operator.write("maps/red-cliffs/map.toml", format!("{OUTLINE}{escape}"));
    check(operator.plugins(""), &["red-cliffs is faulty: map.toml:10:", "cannot be a name"]);

    operator.write("maps/Old Town/map.toml", OUTLINE);
    check(operator.plugins(""), &["rename ", "Old Town: ", "a-z"]);
}

#[cfg(unix)]
#[test]
fn no_link_can_bring_a_file_from_outside_into_a_map() {
    for (link, target) in
        [("sounds/secret.wav", "private/key"), ("models", "private"), ("map.toml", "private/key")]
    {
        let operator = Operator::new();
        let path = operator.path("maps/red-cliffs").join(link);
        operator.write("private/key", OUTLINE);

        let _ = fs::remove_file(&path);
        std::os::unix::fs::symlink(operator.path(target), &path).unwrap();
        assert!(refusal(&operator.plugins("")).contains(&format!("{link}: it is a symbolic link")));
    }
}

#[test]
fn a_map_past_either_limit_is_refused() {
    let operator = Operator::new();
    let problem = || read_map_folder(&operator.path("maps/red-cliffs")).err().unwrap().to_string();

    let sparse = fs::File::create(operator.path("maps/red-cliffs/sounds/long.wav")).unwrap();
    sparse.set_len(Parcel::MOST_BYTES as u64).unwrap();
    assert!(problem().ends_with("red-cliffs: a map can have at most 64 MiB in all"));

    sparse.set_len(0).unwrap();
    (0..Parcel::MOST_FILES)
        .for_each(|number| operator.write(&format!("maps/red-cliffs/models/{number}"), ""));
    assert!(problem().ends_with("red-cliffs: a map can have at most 20000 files"));
}
