//! Whether a battle can be fought on a map, and what its designer might have meant otherwise.

use std::collections::BTreeMap;

use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Map, Outline, Spawn};

use super::{BODY_RADIUS, MOST_BANNERS, Post};
use crate::rules::soldiers::load_script;
use crate::wire::Army;

/// Along a side. The tables for paths then take 46 MB.
const MOST_POINTS: u32 = 1025;
/// Likewise, in metres. A position is then sent to within 7 cm.
const LONGEST_SIDE: f32 = 4096.0;
/// Of caches, of posts, and of triggers with a script.
const MOST_OF_A_KIND: usize = 64;

/// Words about a map, with the place that they concern if there is one.
pub type Remark = (Option<Vec2>, String);

/// All that a designer should know. Those that come first keep a battle from starting.
pub fn review(map: &Map) -> Vec<Remark> {
    [excesses(map.outline()), broken_scripts(map), omissions(map.outline()), blocked_spawns(map)].concat()
}

/// The limits that a map breaks.
pub(super) fn excesses(outline: &Outline) -> Vec<Remark> {
    let (points, side) = (outline.points.max_element(), (outline.end() - outline.origin).max_element());
    let size = (points > MOST_POINTS || side > LONGEST_SIDE).then(|| {
        let limit = format!("a battle can have {MOST_POINTS} points and {LONGEST_SIDE} m");
        (None, format!("the map is too large: a side has {points} points and {side} m, and {limit}"))
    });

    let posts = outline.spawns.iter().filter_map(Post::at).map(|post| post.spawn.at);
    let triggers = outline.triggers.iter().filter(|trigger| trigger.script.is_some());
    let lists: [(_, Vec<_>, _); _] = [
        ("banners", places(outline, "banner"), MOST_BANNERS),
        ("caches", places(outline, "cache"), MOST_OF_A_KIND),
        ("guard posts", posts.collect(), MOST_OF_A_KIND),
        ("triggers with a script", triggers.map(|trigger| trigger.corner).collect(), MOST_OF_A_KIND),
    ];
    let too_many = lists.into_iter().filter_map(|(what, places, most)| {
        Some((
            Some(*places.get(most)?),
            format!("there are {} {what}, and a battle can have {most}", places.len()),
        ))
    });

    size.into_iter().chain(too_many).collect()
}

fn broken_scripts(map: &Map) -> Vec<Remark> {
    let Outline { triggers, spawns, .. } = map.outline();
    let of_triggers = triggers.iter().filter_map(|trigger| Some((trigger.script.clone()?, trigger.corner)));
    let of_captains =
        spawns.iter().filter_map(Post::at).filter_map(|Post { spawn, .. }| Some((spawn.script?, spawn.at)));

    let scripts: BTreeMap<_, _> = of_triggers.chain(of_captains).collect();
    let fault =
        |(name, at): (String, _)| Some((Some(at), load_script(&name, map, &mut Random::seeded(0)).err()?));
    scripts.into_iter().filter_map(fault).collect()
}

/// What a battle does without, or ignores.
fn omissions(outline: &Outline) -> Vec<Remark> {
    let (camps, banners) = (places(outline, "camp"), places(outline, "banner"));
    let borders: Vec<_> = outline.triggers.iter().filter(|trigger| trigger.leads_to.is_some()).collect();

    let is_zone = camps.len() == 1 && banners.is_empty() && !borders.is_empty();
    if is_zone {
        return Vec::new();
    }

    let of_camps = match camps[..] {
        [] => Some((None, "there is no camp, so both armies start near the middle; place two")),
        [only] => Some((Some(only), "there is only one camp, so both armies share it; place another")),
        [_, _] => None,
        [_, _, third, ..] => Some((Some(third), "only the first two camps are used")),
    };
    let of_banners = banners
        .is_empty()
        .then_some((None, "there is no banner, so no bots take the field; place up to three"));
    let of_borders = borders.iter().map(|border| {
        (
            Some(border.corner),
            format!("the trigger {:?} leads to another map, which does nothing in a battle", border.name),
        )
    });

    of_camps
        .into_iter()
        .chain(of_banners)
        .map(|(at, words)| (at, words.to_owned()))
        .chain(of_borders)
        .collect()
}

fn blocked_spawns(map: &Map) -> Vec<Remark> {
    let of_kind = |kind, most| map.outline().spawns.iter().filter(move |spawn| spawn.kind == kind).take(most);
    let goals = of_kind("camp", Army::BOTH.len()).chain(of_kind("banner", MOST_BANNERS));

    let blocked = goals.filter(|spawn| !map.has_room(spawn.at, BODY_RADIUS));
    blocked.map(|Spawn { kind, at, .. }| (Some(*at), format!("nobody can stand at this {kind}"))).collect()
}

pub(super) fn places(outline: &Outline, kind: &str) -> Vec<Vec2> {
    outline.spawns.iter().filter(|spawn| spawn.kind == kind).map(|spawn| spawn.at).collect()
}
