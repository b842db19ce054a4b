//! Presence, and chat away from the tables.

use super::*;

const ROOM: Channel = Channel::Room(BOARD.room);

fn lines(world: &mut World, lobby: ConnectionId, channel: Channel) -> Vec<String> {
    let said = world.events(lobby, |event| match event {
        LobbyEvent::Chat(ChatEvent::Said(own, lines) | ChatEvent::History(own, lines)) if own == channel => {
            Some(lines)
        }
        _ => None,
    });
    said.concat().into_iter().map(|line| line.text).collect()
}

fn say(world: &mut World, caller: Caller, channel: Channel, text: &str) {
    world.request(caller.lobby, ChatRequest::Say(channel, text.into()));
    world.wait(SECOND);
}

#[test]
fn only_friends_see_where_someone_is_and_can_follow_them() {
    let mut world = World::new();
    let [ann, friend, stranger] = world.callers([1500; 3]);
    world.befriend(&[ann.account, friend.account]);
    let visit = LobbyRequest::Visit { friend: ann.account, seated: true, password: None };

    world.request(ann.lobby, sit(BOARD, 1));
    world.input(Input::Closed(ann.lobby));

    let presence = |event| match event {
        LobbyEvent::People(PeopleEvent::Presence(friends)) => friends.first().map(|&(_, presence)| presence),
        _ => None,
    };
    let seated = Presence::At(Place { table: BOARD, seated: true });
    assert_eq!(world.events(friend.lobby, presence), [Presence::InLobby, seated, Presence::Offline]);
    assert_eq!(world.events(stranger.lobby, presence), []);

    assert_eq!(world.refusal_of(stranger.lobby, visit.clone()), Some(Refusal::NotFriends));
    assert_eq!((world.refusal_of(friend.lobby, visit), world.listing(BOARD).seated()), (None, 2));
}

#[test]
fn a_rooms_chat_is_for_those_who_browse_it_and_newcomers_get_the_last_hundred_lines() {
    let mut world = World::new();
    let [ann, outsider] = world.callers([1500; 2]);
    let browse = LobbyRequest::Browse(Some(BOARD.room.into()));
    world.request(ann.lobby, browse.clone());

    (0..101).for_each(|number| say(&mut world, ann, ROOM, &number.to_string()));
    assert_eq!(lines(&mut world, outsider.lobby, ROOM), [""; 0]);
    assert_eq!(
        world.refusal_of(outsider.lobby, ChatRequest::Say(ROOM, "hi".into())),
        Some(Refusal::NotFound)
    );

    world.request(outsider.lobby, browse);
    assert_eq!(
        lines(&mut world, outsider.lobby, ROOM),
        (1..101).map(|number| number.to_string()).collect::<Vec<_>>()
    );
}

#[test]
fn another_nodes_line_in_a_room_that_is_unknown_here_reaches_nobody() {
    let mut world = World::new();
    let [ann] = world.callers([1500]);
    world.request(ann.lobby, LobbyRequest::Browse(Some(BOARD.room.into())));
    let unknown = Channel::Room(RoomId(404));

    for channel in [unknown, ROOM] {
        let from = Contact { account: AccountId(404), person: Person::Guest(404) };
        world.rooms.lobby.overhear(channel, Line { from, text: "hello".into(), at: 0 });
    }
    world.wait(SECOND);

    let heard_in =
        |event| if let LobbyEvent::Chat(ChatEvent::Said(channel, _)) = event { Some(channel) } else { None };
    assert_eq!(world.events(ann.lobby, heard_in), [ROOM]);
}

#[test]
fn someone_who_is_blocked_is_not_heard_in_the_lobby_its_history_or_at_a_table() {
    let mut world = World::new();
    let [ann, boor] = [0, 1].map(|seat| world.sit(BOARD, seat));
    let [other] = world.callers([1500]);
    world.block(ann.account, boor.account);

    say(&mut world, Caller { account: boor.account, lobby: boor.lobby }, Channel::Lobby, "rude");
    say(&mut world, other, Channel::Lobby, "kind");
    world.ask(boor, TableRequest::Chat("rude".into()));
    world.request(ann.lobby, ChatRequest::History(Channel::Lobby));

    assert_eq!(lines(&mut world, other.lobby, Channel::Lobby), ["rude", "kind"]);
    assert_eq!(lines(&mut world, ann.lobby, Channel::Lobby), ["kind", "kind"]);
    assert_eq!([ann, boor].map(|player| chat(&mut world, player.window).len()), [0, 1]);
}

#[test]
fn a_player_is_told_when_the_turn_comes_and_goes_even_in_a_lobby_opened_later() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);
    let turn = |event| if let LobbyEvent::Turn(is_theirs) = event { Some(is_theirs) } else { None };

    world.act(bo, vec![Effect::WaitFor(vec![ann.member])]);
    let later = world.sign_in(ann.account);
    world.act(ann, vec![Effect::WaitFor(vec![bo.member])]);
    world.act(bo, vec![drawn()]);

    assert_eq!([ann.lobby, later, bo.lobby].map(|lobby| world.events(lobby, turn)), [[true, false]; 3]);
}
