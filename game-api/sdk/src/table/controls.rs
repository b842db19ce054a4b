//! Adds to a table game's view what every one needs: name plates with clocks, offers and resigning.

use std::collections::BTreeMap;
use std::time::Duration;

use super::messages::Notice;
use super::{Offer, Request, Rules, UpdateOf};
use crate::view::{Anchor, Choice, Emphasis, Frame, Input, Plate, Stage, View, Widget};
use crate::{Member, Seat, Text};

/// Button ids from here up are these controls'; those below are the game's.
const FIRST_BUTTON: u32 = u32::MAX - 255;

#[derive(Clone, Copy, PartialEq)]
enum Control {
    OfferDraw,
    AskToTakeBack,
    AskToResign,
    Resign,
    PlayOn,
    Accept,
    Decline,
}

impl Control {
    const ALL: [Self; 7] = [
        Self::OfferDraw,
        Self::AskToTakeBack,
        Self::AskToResign,
        Self::Resign,
        Self::PlayOn,
        Self::Accept,
        Self::Decline,
    ];

    fn button(self, label: &str) -> Choice {
        Choice::new(FIRST_BUTTON + self as u32, Text::new(label))
    }
}

/// The view `V` of the game with rules `R`, as `export!` completes it.
pub struct WithControls<R, V> {
    view: V,
    players: Vec<Member>,
    turn: Option<Seat>,
    notices: Vec<Notice>,
    confirming: bool,
    rules: std::marker::PhantomData<R>,
}

impl<R: Rules, V> View for WithControls<R, V>
where
    V: View<Request = Request<R::Action>, Update = UpdateOf<R>>,
{
    type Request = V::Request;
    type Update = V::Update;

    fn new(stage: &mut Stage<Self::Request>) -> Self {
        Self {
            view: V::new(stage),
            players: Vec::new(),
            turn: None,
            notices: Vec::new(),
            confirming: false,
            rules: std::marker::PhantomData,
        }
    }

    fn preview(&mut self, options: &BTreeMap<String, String>, stage: &mut Stage<Self::Request>) {
        self.view.preview(options, stage);
    }

    fn receive(&mut self, update: Self::Update, stage: &mut Stage<Self::Request>) {
        if !update.has_its_seats() {
            return;
        }
        (self.players, self.turn, self.notices) =
            (update.players.clone(), update.turn, update.notices.clone());
        self.view.receive(update, stage);
    }

    fn input(&mut self, input: Input, stage: &mut Stage<Self::Request>) {
        let Input::Pressed(id @ FIRST_BUTTON..) = input else { return self.view.input(input, stage) };
        let control = Control::ALL.get((id - FIRST_BUTTON) as usize).copied();

        self.confirming = control == Some(Control::AskToResign);
        if let Some(request) = control.and_then(|control| self.request(control)) {
            stage.send(&request);
        }
    }

    fn draw(&mut self, stage: &mut Stage<Self::Request>) -> Frame {
        let mut frame = self.view.draw(stage);

        self.complete_plates(&mut frame.widgets);
        frame.widgets.extend(self.buttons().map(|buttons| (Anchor::Side, buttons)));
        frame.widgets.extend(self.news().map(|news| (Anchor::Top, Widget::Text(news, Emphasis::Quiet))));

        // A question must not go unnoticed, so it takes the place of whatever the game has there.
        for (place, question) in [(Anchor::Top, self.offer()), (Anchor::Centre, self.resignation())] {
            let Some(question) = question else { continue };
            frame.widgets.retain(|(anchor, _)| *anchor != place);
            frame.widgets.extend(question.into_iter().map(|widget| (place, widget)));
        }
        frame
    }
}

impl<R: Rules, V> WithControls<R, V> {
    fn request(&self, control: Control) -> Option<Request<R::Action>> {
        match control {
            Control::OfferDraw => Some(Request::Offer(Offer::Draw)),
            Control::AskToTakeBack => Some(Request::Offer(Offer::TakeBack)),
            Control::Resign => Some(Request::Resign),
            Control::AskToResign | Control::PlayOn => None,
            Control::Accept | Control::Decline => self.notices.iter().find_map(|notice| match *notice {
                Notice::Offered { number, .. } => {
                    Some(Request::Answer { number, accept: control == Control::Accept })
                }
                _ => None,
            }),
        }
    }

    /// Gives each player a plate, if the game has not, and puts their clock on it.
    fn complete_plates(&self, widgets: &mut Vec<(Anchor, Widget)>) {
        let clocks = self.notices.iter().find_map(|notice| match notice {
            Notice::Clocks(left) => Some(left),
            _ => None,
        });

        for (index, &member) in self.players.iter().enumerate() {
            let is_theirs =
                |(_, widget): &(_, _)| matches!(widget, Widget::Player(plate) if plate.member == member);
            let place = widgets.iter().position(is_theirs).unwrap_or_else(|| {
                widgets.push((Anchor::TopLeft, Widget::Player(Plate::new(member))));
                widgets.len() - 1
            });

            if let Widget::Player(plate) = &mut widgets[place].1 {
                plate.to_act = self.turn.map(Seat::index) == Some(index);
                plate.clock =
                    clocks.and_then(|left| left.get(index)).map(|&ms| Duration::from_millis(ms.into()));
            }
        }
    }

    /// The offer that awaits this player's answer.
    fn offer(&self) -> Option<Vec<Widget>> {
        self.notices.iter().find_map(|notice| {
            let &Notice::Offered { offer, by, awaits_viewer: true, .. } = notice else { return None };
            let key = if offer == Offer::Draw { "yanwu-draw-offered" } else { "yanwu-take-back-asked" };
            let (yes, no) =
                (Control::Accept.button("yanwu-accept"), Control::Decline.button("yanwu-decline"));

            Some(question(Text::new(key).with("name", self.players[by.index()]), yes, no))
        })
    }

    fn resignation(&self) -> Option<Vec<Widget>> {
        let (yes, no) = (Control::Resign.button("yanwu-resign"), Control::PlayOn.button("yanwu-play-on"));

        (self.confirming && self.notices.contains(&Notice::MayResign))
            .then(|| question(Text::new("yanwu-resign-question"), yes, no))
    }

    fn news(&self) -> Option<Text> {
        let about = |seat: Seat, key| Text::new(key).with("name", self.players[seat.index()]);

        self.notices.iter().find_map(|notice| match *notice {
            Notice::Offered { awaits_viewer: false, .. } => Some(Text::new("yanwu-offer-waiting")),
            Notice::Declined => Some(Text::new("yanwu-offer-declined")),
            Notice::TookBack(seat) => Some(about(seat, "yanwu-took-back")),
            Notice::TimedOut(seat) => Some(about(seat, "yanwu-timed-out")),
            _ => None,
        })
    }

    /// An offer's button stays in its place while it cannot be used.
    fn buttons(&self) -> Option<Widget> {
        let is_playing = self.notices.iter().any(|notice| !matches!(notice, Notice::Clocks(_)));
        let offers = R::OFFERS.iter().map(|&offer| {
            let button = match offer {
                Offer::Draw => Control::OfferDraw.button("yanwu-offer-draw"),
                Offer::TakeBack => Control::AskToTakeBack.button("yanwu-take-back"),
            };
            button.enabled(self.notices.contains(&Notice::MayOffer(offer)))
        });
        let resign = R::CAN_RESIGN.then(|| Control::AskToResign.button("yanwu-resign"));

        is_playing.then(|| Widget::Buttons(offers.chain(resign).collect()))
    }
}

fn question(text: Text, yes: Choice, no: Choice) -> Vec<Widget> {
    vec![Widget::Text(text, Emphasis::Normal), Widget::Buttons(vec![yes.strong(), no])]
}
