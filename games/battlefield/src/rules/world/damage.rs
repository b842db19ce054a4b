//! What one blow does: a pure function, with a table of cases.

use crate::catalogue::{Attributes, Condition, ConditionSet, Element, TUNING};
use crate::wire::Edge;

/// The striker or the target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Party {
    pub attributes: Attributes,
    /// A soldier has none.
    pub element: Option<Element>,
    pub conditions: ConditionSet,
    /// Of the ground that he stands on.
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Blow {
    pub striker: Party,
    pub target: Party,
    pub power: f32,
    /// If so, it meets magic resistance, and cannot be dodged.
    pub is_elemental: bool,
    /// Whether an ally nearby has the element that feeds the striker's.
    pub is_fed: bool,
    pub is_ambush: bool,
}

/// Each is from 0 to 1, and a low one brings the thing about.
#[derive(Clone, Copy, Debug)]
pub struct Dice {
    pub dodge: f32,
    pub critical: f32,
}

/// The damage, unless it is dodged.
pub fn resolve(blow: &Blow, dice: Dice) -> Option<(u16, Edge)> {
    let (Blow { striker, target, .. }, combat, conditions) = (blow, &TUNING.combat, &TUNING.conditions);
    let when = |holds: bool, factor: f32| if holds { factor } else { 1.0 };
    let odds = |percent: u16| f32::from(percent) / 100.0;

    if !blow.is_elemental && dice.dodge < odds(target.attributes.agility).min(combat.most_dodging) {
        return None;
    }

    let guard = if blow.is_elemental { target.attributes.resistance } else { target.attributes.defence };
    let guard = f32::from(guard) * when(target.conditions.has(Condition::Sundered), conditions.sundered);
    let overcomes = |first: &Party, second: &Party| {
        first.element.is_some() && first.element.map(Element::overcomes) == second.element
    };
    let is_critical = dice.critical < odds(striker.attributes.luck);

    let damage = f32::from(striker.attributes.attack) * blow.power * 100.0 / (100.0 + guard)
        * when(overcomes(striker, target), combat.overcoming)
        * when(overcomes(target, striker), combat.overcome)
        * when(blow.is_fed, combat.fed)
        * when(is_critical, combat.critical)
        * when(striker.height - target.height >= combat.high_ground, combat.from_above)
        * when(blow.is_ambush, combat.ambush)
        * when(striker.conditions.has(Condition::Enraged), conditions.enraged)
        * when(target.conditions.has(Condition::Guarded), conditions.guarded);

    let edges = [
        (blow.is_ambush, Edge::Ambush),
        (is_critical, Edge::Critical),
        (overcomes(striker, target), Edge::Overcoming),
    ];
    Some((damage.round() as u16, edges.into_iter().find(|edge| edge.0).map_or(Edge::Plain, |edge| edge.1)))
}

#[cfg(test)]
mod tests {
    use Element::{Earth, Fire, Metal, Water, Wood};

    use super::*;

    const PLAIN_LUCK: Dice = Dice { dodge: 0.99, critical: 0.99 };

    /// 150 × 2 × 100 / (100 + 50) = 200, or against resistance, 150 × 2 × 100 / (100 + 20) = 250.
    fn blow(change: impl FnOnce(&mut Blow)) -> Blow {
        let mut blow = Blow { power: 2.0, ..Blow::default() };
        blow.striker.attributes = Attributes { attack: 150, luck: 20, ..Attributes::default() };
        blow.target.attributes =
            Attributes { defence: 50, resistance: 20, agility: 10, ..Attributes::default() };

        change(&mut blow);
        blow
    }

    fn damage(change: impl FnOnce(&mut Blow)) -> u16 {
        resolve(&blow(change), PLAIN_LUCK).unwrap().0
    }

    fn having(condition: Condition) -> ConditionSet {
        ConditionSet(1 << condition as u16)
    }

    #[test]
    fn each_case_has_its_worked_damage() {
        type Case = (&'static str, fn(&mut Blow), u16);
        let cases: [Case; 12] = [
            ("against defence", |_| {}, 200),
            ("against no guard", |blow| blow.target.attributes.defence = 0, 300),
            ("elemental, against resistance", |blow| blow.is_elemental = true, 250),
            ("fed by an ally", |blow| blow.is_fed = true, 220),
            ("from 3 m higher", |blow| blow.striker.height = 3.0, 220),
            ("from 2.9 m higher", |blow| blow.striker.height = 2.9, 200),
            ("from 3 m lower", |blow| blow.target.height = 3.0, 200),
            ("from hiding", |blow| blow.is_ambush = true, 300),
            ("enraged", |blow| blow.striker.conditions = having(Condition::Enraged), 250),
            ("on the guarded", |blow| blow.target.conditions = having(Condition::Guarded), 120),
            ("on the sundered", |blow| blow.target.conditions = having(Condition::Sundered), 240),
            (
                "fed, from hiding above",
                |blow| (blow.is_fed, blow.is_ambush, blow.striker.height) = (true, true, 4.0),
                363,
            ),
        ];

        for (case, change, expected) in cases {
            assert_eq!(damage(change), expected, "{case}");
        }
    }

    #[test]
    fn wood_overcomes_earth_earth_water_water_fire_fire_metal_and_metal_wood() {
        let cycle = [(Wood, Earth), (Earth, Water), (Water, Fire), (Fire, Metal), (Metal, Wood)];

        for (striker, target) in
            Element::ALL.into_iter().flat_map(|first| Element::ALL.map(|second| (first, second)))
        {
            let expected = match () {
                () if cycle.contains(&(striker, target)) => 260,
                () if cycle.contains(&(target, striker)) => 160,
                () => 200,
            };
            let between =
                |blow: &mut Blow| (blow.striker.element, blow.target.element) = (Some(striker), Some(target));

            assert_eq!(damage(between), expected, "{striker:?} on {target:?}");
            assert_eq!(damage(|blow| blow.striker.element = Some(striker)), 200);
        }
    }

    #[test]
    fn luck_is_the_chance_of_half_as_much_again() {
        let with = |critical| resolve(&blow(|_| {}), Dice { critical, ..PLAIN_LUCK });

        assert_eq!([with(0.19), with(0.2)], [Some((300, Edge::Critical)), Some((200, Edge::Plain))]);
    }

    #[test]
    fn agility_is_the_chance_of_dodging_up_to_35_in_a_hundred_and_never_an_elemental_skill() {
        for (agility, dodge, is_elemental, is_dodged) in [
            (10, 0.09, false, true),
            (10, 0.1, false, false),
            (90, 0.34, false, true),
            (90, 0.35, false, false),
            (90, 0.0, true, false),
        ] {
            let blow =
                blow(|blow| (blow.target.attributes.agility, blow.is_elemental) = (agility, is_elemental));
            assert_eq!(
                resolve(&blow, Dice { dodge, ..PLAIN_LUCK }).is_none(),
                is_dodged,
                "{agility} {dodge}"
            );
        }
    }
}
