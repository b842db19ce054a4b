//! Invitations, and a table's owner.

use super::*;

impl World {
    /// The last that the caller was told of.
    pub fn invitation(&mut self, caller: Caller) -> InvitationId {
        let id = |event| {
            if let LobbyEvent::Match(MatchEvent::Invited(invitation)) = event {
                Some(invitation.id)
            } else {
                None
            }
        };
        self.events(caller.lobby, id).pop().unwrap()
    }

    fn replies(&mut self, lobby: ConnectionId) -> Vec<Reply> {
        self.events(lobby, |event| {
            if let LobbyEvent::Match(MatchEvent::Replied(_, reply)) = event { Some(reply) } else { None }
        })
    }
}

fn challenge(guest: Caller) -> MatchRequest {
    MatchRequest::Invite(guest.account, Occasion::Game("board".into()))
}

fn answer(invitation: InvitationId, accepts: bool) -> MatchRequest {
    MatchRequest::Answer { invitation, accepts }
}

#[test]
fn an_invitation_is_declined_withdrawn_left_to_expire_or_accepted_and_ends_once() {
    let mut world = World::new();
    let [host, guest] = world.callers([1500; 2]);

    for (answerer, accepts, expected) in [
        (Some(guest), false, Reply::Declined),
        (Some(host), false, Reply::Withdrawn),
        (None, false, Reply::Expired),
        (Some(guest), true, Reply::Accepted),
    ] {
        world.request(host.lobby, challenge(guest));
        world.request(host.lobby, challenge(guest));
        let invitation = world.invitation(guest);
        match answerer {
            Some(caller) => world.request(caller.lobby, answer(invitation, accepts)),
            None => world.pass(60),
        }

        assert_eq!([host, guest].map(|caller| world.replies(caller.lobby)), [[expected]; 2]);
        assert_eq!(world.refusal_of(guest.lobby, answer(invitation, true)), Some(Refusal::InvitationEnded));
    }
    assert_eq!([host, guest].map(|caller| world.passes(caller.lobby)), [[BOARD]; 2]);
}

#[test]
fn only_its_guest_accepts_an_invitation_and_the_blocked_send_none() {
    let mut world = World::new();
    let [host, guest, stranger] = world.callers([1500; 3]);
    world.request(host.lobby, challenge(guest));
    let invitation = world.invitation(guest);

    for caller in [host, stranger] {
        assert!(world.refusal_of(caller.lobby, answer(invitation, true)).is_some());
    }
    world.block(guest.account, host.account);
    world.pass(1);

    assert_eq!(world.replies(guest.lobby), [Reply::Withdrawn]);
    assert_eq!(world.refusal_of(host.lobby, challenge(guest)), Some(Refusal::Unreachable));
}

#[test]
fn someone_whom_the_owner_removes_comes_back_only_by_invitation_which_needs_no_password() {
    let mut world = World::new();
    let password = Some(Password("secret".into()));
    let sit = |seat| LobbyRequest::Sit { table: BOARD, seat: Seat(seat), password: password.clone() };
    let [owner, other] = [1, 0].map(|seat| world.arrive(BOARD, sit(seat)));
    assert_eq!(world.listing(BOARD).owner, Some(owner.member));

    world.ask(other, TableRequest::Remove(owner.member));
    assert_eq!(world.refusal(other.window), Some(Refusal::NotOwner));
    world.ask(owner, TableRequest::Remove(other.member));
    assert!(
        world.heard(other.window).contains(&ServerMessage::Table(TableEvent::Removed(Departure::Removed)))
    );
    assert_eq!(world.refusal_of(other.lobby, sit(0)), Some(Refusal::Unwelcome));

    world.request(owner.lobby, MatchRequest::Invite(other.account, Occasion::Table(BOARD)));
    let invitation = world.invitation(Caller { account: other.account, lobby: other.lobby });
    world.request(other.lobby, answer(invitation, true));
    assert_eq!(world.listing(BOARD).seated(), 2);
}

#[test]
fn only_the_owner_adds_the_computer_and_nobody_is_removed_from_a_game() {
    let mut world = World::with(Manifest::table("board", "1", 3..=3));
    let players @ [owner, other] = [0, 1].map(|seat| world.sit(BOARD, seat));

    world.ask(other, TableRequest::AddComputer(Strength::Easy));
    assert_eq!(world.refusal(other.window), Some(Refusal::NotOwner));
    world.ask(owner, TableRequest::AddComputer(Strength::Easy));
    players.iter().for_each(|&player| world.ask(player, TableRequest::Ready(true)));

    world.ask(owner, TableRequest::Remove(other.member));
    assert_eq!(world.refusal(owner.window), Some(Refusal::GameUnderWay));
}
