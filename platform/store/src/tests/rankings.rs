//! Profiles, leaderboards and tournaments.

use yanwu_protocol::Standing::{Lost, Won};
use yanwu_protocol::{TableOptions, TournamentId};
use yanwu_rooms::{Charter, Enrolment, KeptTournament, TournamentChange};
use yanwu_sdk::Seat;

use super::games::{accounts, commit, game};
use super::*;

async fn play(
    store: &Store,
    id: i64,
    [winner, loser]: [AccountId; 2],
    change: impl Fn(&mut yanwu_rooms::GameResult),
) {
    let [mut start, mut end] = game(id, 0, &[(winner, Won), (loser, Lost)]);
    start.entries.clear();
    change(end.result.as_mut().unwrap());

    store.commit(&Group { progress: vec![start, end], ..Group::default() }, NOW).await.unwrap();
}

#[tokio::test]
async fn a_long_history_is_thinned_and_keeps_both_its_ends() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    for id in 0..120 {
        play(&store, id, [ann, bo], |_| {}).await;
    }

    let rating = store.career(ann, bo, 0).await.unwrap().ratings.remove(0);

    assert_eq!((rating.history.len(), rating.history[0].1, rating.history[99].1), (100, 1500, rating.rating));
}

#[tokio::test]
async fn a_game_with_no_spectators_is_only_in_its_players_own_profiles() {
    let (store, _site) = store().await;
    let [ann, bo, cy] = accounts(&store).await;
    play(&store, 1, [ann, bo], |result| result.is_private = true).await;
    commit(&store, &game(2, 0, &[(ann, Won), (bo, Lost)])[1]).await;

    let [own, seen] = [store.career(ann, ann, 0).await.unwrap(), store.career(ann, cy, 0).await.unwrap()];

    assert_eq!((own.games.len(), seen.games.len(), seen.games[0].1.id.0, seen.records[0].won), (2, 1, 2, 2));
}

#[tokio::test]
async fn a_leaderboard_has_pages_and_each_reader_finds_the_rank_that_it_lists() {
    let (store, _site) = store().await;
    let players = accounts::<24>(&store).await;
    for (pair, id) in players.chunks(2).zip(0..) {
        play(&store, id, [pair[0], pair[1]], |_| {}).await;
    }

    let [first, second] = [
        store.leaderboard("chess", players[0], 0).await.unwrap(),
        store.leaderboard("chess", players[0], 1).await.unwrap(),
    ];
    assert_eq!(
        (first.players.len(), first.has_more, second.players.len(), second.has_more),
        (20, true, 4, false)
    );

    for (listed, rank) in [first.players, second.players].concat().into_iter().zip(1..) {
        assert_eq!((listed.rank, listed.rating.rating), (rank, if rank <= 12 { 1662 } else { 1338 }));
        assert_eq!(store.leaderboard("chess", listed.contact.account, 9).await.unwrap().own, Some(listed));
    }
}

#[tokio::test]
async fn a_tournament_comes_back_with_its_own_results_and_the_oldest_do_not() {
    let (store, _site) = store().await;
    let [ann, bo] = accounts(&store).await;
    let charter = |id: i64| Charter {
        id: TournamentId(id),
        name: "Arena".into(),
        game: "chess".into(),
        options: TableOptions::default(),
        organiser: ann,
        starts_at: id,
        seconds: 10,
    };
    let (id, enrolment) = (TournamentId(NOW.0), Enrolment { account: bo, rating: 1600, is_paused: true });

    let mut tournaments: Vec<_> =
        (1..=25).chain([id.0]).map(charter).map(TournamentChange::Founded).collect();
    tournaments.push(TournamentChange::Enrolled(id, Enrolment { is_paused: false, ..enrolment }));
    tournaments.push(TournamentChange::Enrolled(id, enrolment));
    let group = Group { tournaments, ..Group::default() };
    store.commit(&group, NOW).await.unwrap();
    store.commit(&group, NOW).await.unwrap();
    play(&store, 1, [ann, bo], |_| {}).await;
    play(&store, 2, [bo, ann], |result| result.tournament = Some(id)).await;

    let mut kept = store.tournaments(NOW).await.unwrap();
    kept.sort_by_key(|kept| kept.charter.id);
    let mut open = kept.pop().unwrap();
    open.results.sort_by_key(|&(_, seat, _)| seat);

    assert_eq!((kept.len(), kept[0].charter.id), (20, TournamentId(6)));
    let expected = KeptTournament {
        charter: charter(id.0),
        organiser: Person::Named("player 0".into()),
        entrants: vec![(Person::Named("player 1".into()), enrolment)],
        results: vec![(bo, Seat(0), Won), (ann, Seat(1), Lost)],
    };
    assert_eq!(open, expected);
}
