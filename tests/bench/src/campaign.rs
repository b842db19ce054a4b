//! `yanwu-bench campaign`: a bot plays a new general through the story, with a player's inputs only and no clock.

use std::time::Instant;

use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::realm::Playthrough;

use crate::report::Report;

/// The seed chooses the general too.
pub fn run(seed: u64, quests: usize) -> Report {
    let (element, began) = (Element::ALL[seed as usize % Element::ALL.len()], Instant::now());
    let story = Playthrough::run(element, seed, quests);

    let main = story.quests.iter().filter(|(quest, ..)| quest.is_main()).count();
    let (seconds, level) = story.quests.last().map_or((0, 1), |&(_, at, level)| (at.as_secs(), level));

    Report { problems: story.trouble.into_iter().collect(), ..Report::default() }
        .with("general", element.name())
        .with("main_quests", main)
        .with("side_quests", story.quests.len() - main)
        .with("zones", story.zones.len())
        .with("game_minutes", seconds / 60)
        .with("level", level)
        .with("falls", story.falls)
        .with("scenes_lost", story.scenes_lost)
        .with("real_seconds", began.elapsed().as_secs())
}
