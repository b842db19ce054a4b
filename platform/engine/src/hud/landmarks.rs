//! The players' portraits, which can be clicked to aim a gift, and found to land one.

use glam::Vec2;
use iced::advanced::widget::{Id, Operation};
use iced::widget::{container, mouse_area};
use iced::{Element, Rectangle, mouse};
use yanwu_protocol::Person;
use yanwu_sdk::Member;

use super::{Message, bag};
use crate::session::Session;

pub fn portrait<'a>(member: Member, person: &Person, size: f32, session: &Session) -> Element<'a, Message> {
    let portrait = container(yanwu_ui::parts::portrait(person, size)).id(id_of(member));

    if bag::targets(session).all(|sitter| sitter.member != member) {
        return portrait.into();
    }
    mouse_area(portrait)
        .interaction(mouse::Interaction::Pointer)
        .on_press(Message::Bag(bag::Message::Aim(member)))
        .into()
}

/// Collects the middle of every container that has an id.
#[derive(Default)]
pub struct Landmarks(Vec<(Id, Vec2)>);

impl Landmarks {
    /// A plate on the stage is found before a seat in the sidebar.
    pub fn portrait_of(&self, member: Member) -> Option<Vec2> {
        let wanted = id_of(member);
        self.0.iter().find(|(id, _)| *id == wanted).map(|&(_, middle)| middle)
    }
}

impl Operation for Landmarks {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        self.0.extend(id.map(|id| (id.clone(), Vec2::new(bounds.center_x(), bounds.center_y()))));
    }
}

fn id_of(member: Member) -> Id {
    format!("portrait-{}", member.0).into()
}
