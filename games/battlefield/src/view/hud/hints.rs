//! Teaches a new player one thing at a time, when it is of use. What is learnt is kept from game to game.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Stage, Widget};

use super::sheet::{BRIGHT_GOLD, FAINT, Sheet, left};
use crate::view::controls::{Command, Controls};
use crate::view::present::Present;
use crate::wire::{Request, Slot, Unit};

const SIZE: Vec2 = Vec2::new(262.0, 96.0);
/// In seconds. A hint counts as learnt once it has been up for the first, and is not hurried away before the second.
const LONGEST: f32 = 9.0;
const SHORTEST: f32 = 3.0;

struct Hint {
    /// Its message is `hint-NAME`.
    name: &'static str,
    is_due: fn(&Present, &Unit) -> bool,
    is_obeyed: fn(Command) -> bool,
}

/// A hint's place here is the number of its switch in the player's settings, so add new ones at the end.
const HINTS: [Hint; 15] = [
    Hint { name: "banners", is_due: is_near_banner, is_obeyed: |_| false },
    Hint {
        name: "attack",
        is_due: |present, me| is_near(present, me, 16.0, |_| true),
        is_obeyed: |command| matches!(command, Command::Select(_) | Command::Use(Slot::BASIC)),
    },
    Hint {
        name: "skills",
        is_due: |present, me| is_near(present, me, 16.0, |_| true),
        is_obeyed: |command| matches!(command, Command::Use(slot) if slot != Slot::BASIC),
    },
    Hint { name: "revive", is_due: has_fallen_ally, is_obeyed: |command| command == Command::Interact },
    Hint {
        name: "move",
        is_due: |present, _| !present.is_zone(),
        is_obeyed: |command| matches!(command, Command::GoTo(_)),
    },
    Hint { name: "pickup", is_due: has_pickup, is_obeyed: |command| command == Command::Interact },
    Hint { name: "hiding", is_due: |_, me| me.is_hidden, is_obeyed: |_| false },
    Hint {
        name: "combining",
        is_due: |present, me| is_near(present, me, 22.0, Unit::is_general),
        is_obeyed: |_| false,
    },
    Hint { name: "look", is_due: |present, _| !present.is_zone(), is_obeyed: |_| false },
    Hint {
        name: "squad",
        is_due: |present, _| present.own.is_some_and(|own| own.squad > Some(0)),
        is_obeyed: |command| matches!(command, Command::Order(_)),
    },
    Hint {
        name: "challenge",
        is_due: |present, me| me.health > 0.7 && is_near(present, me, 14.0, Unit::is_general),
        is_obeyed: |command| command == Command::Challenge,
    },
    Hint { name: "quest", is_due: |present, _| present.is_zone(), is_obeyed: |_| false },
    Hint { name: "roam", is_due: |present, _| present.is_zone(), is_obeyed: |_| false },
    Hint {
        name: "use",
        is_due: |present, _| present.is_zone(),
        is_obeyed: |command| command == Command::Interact,
    },
    Hint {
        name: "windows",
        is_due: |present, _| present.is_zone(),
        is_obeyed: |command| matches!(command, Command::Toggle(_)),
    },
];

#[derive(Default)]
pub struct Hints {
    /// The one that is up, for how many seconds it has been, and whether the player has done as it says.
    shown: Option<(u8, f32, bool)>,
}

impl Hints {
    pub fn learn(
        &mut self,
        commands: &[Command],
        is_playing: bool,
        present: &Present,
        stage: &mut Stage<Request>,
    ) {
        let Some(me) = present.subject().filter(|me| is_playing && me.is_standing()) else {
            self.shown = None;
            return;
        };

        if let Some((number, age, is_obeyed)) = &mut self.shown {
            *age += present.elapsed;
            *is_obeyed |= commands.iter().any(|&command| (HINTS[usize::from(*number)].is_obeyed)(command));

            let shown_for = if *is_obeyed { SHORTEST } else { LONGEST };
            if *age > shown_for || commands.contains(&Command::SkipHint) {
                stage.switch(*number);
                self.shown = None;
            }
        }

        let mut unlearnt = (0..).zip(&HINTS).filter(|(number, _)| !stage.reader().switches.contains(number));
        let due = unlearnt.find(|(_, hint)| (hint.is_due)(present, me)).map(|(number, _)| number);

        // What is needed at once takes the place of what can wait.
        if let Some(due) =
            due.filter(|&due| self.shown.is_none_or(|(shown, age, _)| due < shown && age > SHORTEST))
        {
            self.shown = Some((due, 0.0, false));
        }
    }

    pub fn widget(&self, stage: &Stage<Request>) -> Option<Widget> {
        let (number, ..) = self.shown?;
        let (mut sheet, message) = (Sheet::shaded(SIZE), format!("hint-{}", HINTS[usize::from(number)].name));

        sheet.slab((0.0, 0.0), (4.0, SIZE.y), BRIGHT_GOLD);
        sheet.write(left(Controls::naming_keys(&message, stage), (14.0, 40.0), 14.0).wrapped(SIZE.x - 22.0));
        sheet.write(
            left(Controls::naming_keys("hint-skip", stage), (14.0, SIZE.y - 11.0), 11.0).coloured(FAINT),
        );
        Some(sheet.into())
    }
}

fn is_near(present: &Present, me: &Unit, range: f32, is_it: fn(&Unit) -> bool) -> bool {
    present.foes_of(me).any(|foe| is_it(foe) && foe.distance_to(me) < range)
}

fn has_fallen_ally(present: &Present, me: &Unit) -> bool {
    present.fallen_allies().any(|ally| ally.distance_to(me) < 16.0)
}

fn has_pickup(present: &Present, me: &Unit) -> bool {
    present.pickups.iter().any(|(at, _)| at.distance(me.position) < 16.0)
}

fn is_near_banner(present: &Present, me: &Unit) -> bool {
    present
        .field
        .banners
        .iter()
        .any(|banner| banner.distance(me.position) < present.field.radii.banner + 28.0)
}
