//! Which of those who are searching can fill a table together.

use yanwu_protocol::SideId;

/// A table's seats.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// A game with no sides has one.
    pub sides: usize,
    /// How many players will do.
    pub least: usize,
    pub most: usize,
}

impl Shape {
    pub fn per_side(self) -> usize {
        self.most / self.sides
    }
}

/// Chooses among parties of these sizes, the first for certain and then the earlier the better, and gives each
/// its side. It fills as many seats as it can, with no party split and every side as large as the others.
pub fn group(
    shape: Shape,
    sizes: &[usize],
    agree: impl Fn(usize, usize) -> bool,
) -> Option<Vec<(usize, SideId)>> {
    let most = shape.per_side().min(sizes.iter().sum::<usize>() / shape.sides);
    let least = shape.least.div_ceil(shape.sides).max(*sizes.first()?);

    (least..=most).rev().find_map(|per_side| {
        let chosen = fill(shape.sides, per_side, sizes, &agree)?;

        // A party by itself is no match, unless there is no room for anyone else.
        (chosen.len() > 1 || per_side == shape.per_side()).then_some(chosen)
    })
}

fn fill(
    sides: usize,
    per_side: usize,
    sizes: &[usize],
    agree: impl Fn(usize, usize) -> bool,
) -> Option<Vec<(usize, SideId)>> {
    let mut taken = vec![0; sides];
    let mut chosen: Vec<(usize, SideId)> = Vec::new();

    for (party, size) in sizes.iter().enumerate() {
        let with_room = (0..sides).filter(|&side| taken[side] + size <= per_side);

        // The fullest, which leaves the most room for another party.
        if let Some(side) = with_room.min_by_key(|&side| per_side - taken[side])
            && chosen.iter().all(|&(other, _)| agree(other, party))
        {
            taken[side] += size;
            chosen.push((party, SideId(side as u8)));
        }
        if taken.iter().all(|&count| count == per_side) {
            return Some(chosen);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_pair_meets_two_strangers_and_is_no_match_by_itself() {
        let armies = Shape { sides: 2, least: 2, most: 10 };
        let melee = Shape { sides: 1, least: 2, most: 8 };
        let sides = |shape, sizes| group(shape, sizes, |_, _| true).map(|chosen| chosen.len());

        assert_eq!([sides(armies, &[2, 1]), sides(armies, &[2, 1, 1])], [None, Some(3)]);
        assert_eq!([sides(melee, &[2]), sides(melee, &[2, 1])], [None, Some(2)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_group_has_its_first_party_even_sides_and_no_two_who_disagree(
            (sides, per_side) in (1..4usize, 1..6usize),
            sizes in prop::collection::vec(1..4usize, 1..12),
            quarrel in 2..9usize,
        ) {
            let shape = Shape { sides, least: 2, most: sides * per_side };
            let agree = |one: usize, other: usize| !(one + other).is_multiple_of(quarrel);
            let Some(chosen) = group(shape, &sizes, agree) else { return Ok(()) };

            let count = |side| chosen.iter().filter(|(_, own)| own.index() == side).map(|&(party, _)| sizes[party]).sum();
            let counts: Vec<usize> = (0..sides).map(count).collect();

            prop_assert_eq!(chosen[0].0, 0);
            prop_assert!(counts.iter().all(|&count| count == counts[0] && count <= per_side));
            prop_assert!(counts[0] * sides >= 2);
            for (place, &(one, _)) in chosen.iter().enumerate() {
                prop_assert!(chosen[..place].iter().all(|&(other, _)| other != one && agree(one, other)));
            }
        }
    }
}
