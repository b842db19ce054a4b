//! The campaign's zones: each has the sites that the story needs, with room round them and a way to them.

use yanwu_world::map::bearing;

use super::*;

const EVERYWHERE: &str = "camp merchant forge stove vat ore*5 herb*5 timber*4 grain*4 fish*3 lair*4";
const HOSTILE: &str = "officer band-1 band-2 band-3 band-4 band-5 band-6 band-7 band-8 boss from-xiamen";
const FRIENDS: &str = "merchant officer headman healer porter boatman monk sapper pilot elder interpreter";

/// Kinds of site, each with its number if there are several.
fn wanted(zone: FieldId) -> impl Iterator<Item = (&'static str, usize)> {
    let lists = match zone {
        FieldId::Hills => [HOSTILE, "headman healer porter beacon falls drum-tower"],
        FieldId::Yangtze => [HOSTILE, "winch boatman monk jinshan landing sapper breach"],
        FieldId::Tayouan => {
            [HOSTILE, "pilot beachhead elder village provintia interpreter cannon*3 ship*2 battery sandbar"]
        }
        _ => [
            "from-hills from-yangtze from-tayouan",
            "start lord master dummy*6 smith cook brewer scholar fisher market stall*12 lookout shrine",
        ],
    };
    let words = lists.into_iter().chain([EVERYWHERE]).flat_map(str::split_whitespace);
    words.map(|word| word.split_once('*').map_or((word, 1), |(kind, count)| (kind, count.parse().unwrap())))
}

fn site(zone: FieldId, kind: &str) -> Vec2 {
    zone.get().sites(kind).next().unwrap().at
}

/// Whether nothing stands within a radius.
fn is_clear(field: &Field, centre: Vec2, radius: f32) -> bool {
    let mut places = (0..=radius as u8 - 3).flat_map(|metres| {
        (0..24_u8).map(move |step| centre + bearing(f32::from(step) * 15.0) * f32::from(metres))
    });
    places.all(|at| field.clearance(at) >= Map::FURTHEST)
}

#[test]
fn every_zone_has_its_sites_on_open_dry_land_that_can_be_reached_from_camp() {
    let mut faults = Vec::new();

    for zone in FieldId::ZONES {
        let field = zone.get();
        field.check().unwrap();
        assert!(field.banners.is_empty() && field.posts.is_empty());
        assert!(wanted(zone).all(|(kind, count)| field.sites(kind).count() == count), "{zone:?}");

        for Spawn { kind, at, .. } in field.outline().spawns.iter().filter(|spawn| spawn.kind != "ship") {
            let radius = match kind.split('-').next() {
                Some("boss") => 18.0,
                Some("band") => 10.0,
                Some("lair") => 8.0,
                _ => 3.0,
            };
            let is_dry = field.has_room(*at, BODY_RADIUS) && field.ground(*at).y > field.water_level();
            let checks =
                [is_dry, is_clear(field, *at, radius), field.paths().is_reachable(field.camps[0], *at)];

            if checks.contains(&false) {
                faults.push(format!("{zone:?} {kind} at {at}: dry, clear, reachable are {checks:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn nobody_can_walk_to_the_edge_of_a_zone() {
    for field in FieldId::ZONES.map(FieldId::get) {
        let (first, last) = (field.outline().origin + 2.0, field.outline().end() - 2.0);
        let corners = [first, first.with_x(last.x), last, last.with_x(first.x), first];

        for [from, to] in corners.array_windows() {
            for at in (0..400_u16).map(|step| from.lerp(*to, f32::from(step) / 400.0)) {
                let is_open = field.has_room(at, BODY_RADIUS);
                assert!(!is_open || !field.paths().is_reachable(field.camps[0], at), "{:?} {at}", field.id);
            }
        }
    }
}

#[test]
fn outposts_keep_their_distance_from_each_other_and_from_friends() {
    for field in FieldId::ZONES.map(FieldId::get) {
        let bands = field.outline().spawns.iter().filter(|spawn| spawn.kind.starts_with("band-"));
        let friends = FRIENDS.split(' ').chain(["camp"]).flat_map(|kind| field.sites(kind));

        for band in bands.clone() {
            assert!(
                bands.clone().all(|other| other == band || other.at.distance(band.at) >= 35.0),
                "{band:?}"
            );
        }
        for friend in friends {
            assert!(bands.clone().all(|band| band.at.distance(friend.at) >= 45.0), "{friend:?}");
        }
    }
}

#[test]
fn an_escort_is_a_walk_of_100_to_150_metres() {
    use FieldId::{Hills, Tayouan, Yangtze};

    for (zone, from, to) in
        [(Hills, "porter", "camp"), (Yangtze, "sapper", "breach"), (Tayouan, "pilot", "beachhead")]
    {
        let length = zone.get().paths().route(site(zone, from), site(zone, to)).unwrap().length();
        assert!((100.0..=150.0).contains(&length), "{from}: {length}");
    }
}

#[test]
fn ships_lie_in_deep_water_in_sight_of_every_cannon() {
    let field = FieldId::Tayouan.get();

    for ship in field.sites("ship") {
        assert!(field.land(ship.at) < field.water_level() - 2.0);

        for cannon in field.sites("cannon") {
            assert!(
                (30.0..=38.0).contains(&cannon.at.distance(ship.at)) && field.has_sight(cannon.at, ship.at)
            );
        }
    }
}

#[test]
fn every_border_can_be_reached_and_leads_to_a_place_just_short_of_the_way_back() {
    for zone in FieldId::ZONES {
        let (field, borders) = (zone.get(), &zone.get().outline().triggers);
        assert_eq!(borders.len(), if zone == FieldId::Xiamen { 3 } else { 1 });

        for border in borders {
            let exit = border.leads_to.as_ref().unwrap();
            let beyond = FieldId::named(&exit.map).unwrap().get();
            let middle = border.corner + (border.sides[0] + border.sides[1]) / 2.0;
            let arrival = site(zone, &format!("from-{}", exit.map));

            assert_eq!(exit.spawn, format!("from-{}", zone.name()));
            assert_eq!(beyond.sites(&exit.spawn).count(), 1);
            assert!(field.paths().is_reachable(arrival, middle), "{border:?}");
            assert!((8.0..10.0).contains(&arrival.distance(middle)), "{border:?}");
        }
    }
}

#[test]
fn a_body_that_follows_its_route_is_caught_on_no_slope_or_shore() {
    let mut random = yanwu_sdk::Random::seeded(1);

    for field in FieldId::ZONES.map(FieldId::get) {
        let sites = field.outline().spawns.iter().filter(|spawn| spawn.kind != "ship");
        let sites: Vec<_> = sites.map(|spawn| spawn.at).collect();

        for _ in 0..8 {
            let [from, to] = [(); 2].map(|()| *random.pick(&sites).unwrap());
            let strides = (field.paths().route(from, to).unwrap().length() / 0.25) as usize + 10;

            let mut walk =
                std::iter::successors(Some(from), |&at| Some(field.shift(at, field.steer(at, to) * 0.3)))
                    .take(strides);
            assert!(walk.any(|at| at.distance(to) < 1.0), "{:?}: from {from} to {to}", field.id);
        }
    }
}
