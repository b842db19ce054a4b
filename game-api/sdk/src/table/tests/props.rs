use super::*;

#[test]
fn a_prop_is_shown_only_to_those_whose_view_it_changes_and_spoils_no_move() {
    let mut table = Table::<true>::new(Some(Clock::PerMove { seconds: 60 }), false);
    table.now += SECOND;

    let effects = table.offer_prop(BO, "stick");

    let [Effect::AcceptProp, Effect::Send(to, update, _), Effect::Record(_)] = &effects[..] else { panic!() };
    assert_eq!((&to[..], update.view), (&[ANN][..], Some(5)));
    assert_eq!(told(&table.play(ANN, 0, 1), ANN).view, Some(4));
}

#[test]
fn a_prop_that_is_refused_a_spectators_or_too_late_leaves_no_trace() {
    let mut table = started();

    for (member, key) in [(ANN, "straw"), (WATCHER, "stick")] {
        assert_eq!(table.offer_prop(member, key), [Effect::Unchanged]);
    }
    assert_eq!(told(&table.ask(ANN, Request::Resign), ANN).view, Some(4));
    assert_eq!(table.offer_prop(ANN, "stick"), [Effect::Unchanged]);
}

#[test]
fn a_prop_that_passes_the_turn_switches_the_clocks() {
    let mut table = Table::<true>::new(Some(Clock::PerMove { seconds: 60 }), false);

    let effects = table.offer_prop(ANN, "skip");

    for expected in [Effect::AcceptProp, Effect::SetTimer(0, SECOND * 60), Effect::WaitFor(vec![BO])] {
        assert!(effects.contains(&expected), "{expected:?}");
    }
    assert!(!is_refused(&table.play(BO, 1, 1)));
}

#[test]
fn a_take_back_keeps_the_props_from_before_the_move_and_undoes_those_since() {
    let mut table = Table::<true>::new(None, true);
    table.play(ANN, 0, 1);
    table.offer_prop(ANN, "stick");
    table.play(BO, 1, 1);
    table.play(ANN, 2, 2);
    table.offer_prop(ANN, "stick");

    for sticks in [3, 4] {
        assert_eq!(told(&table.ask(ANN, Request::Offer(Offer::TakeBack)), ANN).view, Some(sticks));
    }
}
