//! Turns the window's events into a view's input.

use glam::Vec2;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;
use yanwu_sdk::view::{Button, Input, Ray};

const PIXELS_PER_NOTCH: f32 = 60.0;

/// Where the pointer is, in logical pixels.
#[derive(Default)]
pub struct Pointer {
    pub position: Option<Vec2>,
    moved: Vec2,
}

impl Pointer {
    pub fn follow(&mut self, event: &WindowEvent, scale: f64) {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                let position = Vec2::from(<[f32; 2]>::from(position.to_logical::<f32>(scale)));
                self.moved = position - self.position.replace(position).unwrap_or(position);
            }
            WindowEvent::CursorLeft { .. } => self.position = None,
            _ => {}
        }
    }
}

/// `is_free` says that the HUD did not take the event. A release always reaches the view, so that
/// nothing stays held.
pub fn translate(
    event: &WindowEvent,
    pointer: &Pointer,
    aim: impl Fn(Vec2) -> Ray,
    is_free: bool,
) -> Option<Input> {
    let ray = || pointer.position.filter(|_| is_free).map(&aim);

    Some(match event {
        WindowEvent::CursorMoved { .. } | WindowEvent::CursorLeft { .. } => {
            ray().map_or(Input::PointerLeft, |ray| Input::Pointer { ray, moved: pointer.moved })
        }
        WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => {
            Input::ButtonDown(named(*button)?, ray()?)
        }
        WindowEvent::MouseInput { button, .. } => Input::ButtonUp(named(*button)?),
        WindowEvent::MouseWheel { delta, .. } if is_free => Input::Wheel(notches(delta)),
        WindowEvent::KeyboardInput {
            event: KeyEvent { physical_key: PhysicalKey::Code(code), state, repeat: false, .. },
            ..
        } => {
            // winit names its codes as the W3C does.
            let name = format!("{code:?}");
            if state.is_pressed() { is_free.then_some(Input::KeyDown(name))? } else { Input::KeyUp(name) }
        }
        WindowEvent::Focused(false) => Input::FocusLost,
        _ => return None,
    })
}

/// The W3C name of a key that has just gone down.
pub fn pressed_key(event: &KeyEvent) -> Option<String> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    (event.state.is_pressed() && !event.repeat).then(|| format!("{code:?}"))
}

pub fn notches(delta: &MouseScrollDelta) -> f32 {
    match delta {
        MouseScrollDelta::LineDelta(_, lines) => *lines,
        MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
    }
}

pub fn named(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Middle => Some(Button::Middle),
        _ => None,
    }
}
