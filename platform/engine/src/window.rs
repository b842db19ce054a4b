//! The system's window, with the scene on its left and the HUD over both.

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use glam::{UVec2, Vec2};
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, UserAttentionType, Window};
use yanwu_render::{Lens, Quality, Renderer, Target};
use yanwu_sdk::Pace;
use yanwu_sdk::view::Input;

use crate::Error;
use crate::hud::{CHAT_FIELD, Hud, Interface, Message, SIDEBAR_WIDTH};
use crate::input::{self, Pointer};
use crate::screen::Screen;
use crate::session::Session;
use crate::settings::{Preset, Settings};

const SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
const SMALLEST: LogicalSize<u32> = LogicalSize::new(720, 480);

pub struct GameWindow {
    /// The quality that suits the adapter.
    pub automatic: Preset,
    interface: Interface,
    renderer: Renderer,
    screen: Screen,
    window: Arc<Window>,
    pointer: Pointer,
    is_full_screen: bool,
    is_focused: bool,
    is_players_turn: bool,
    /// Whether the title says that it is.
    beckons: bool,
    occluded: bool,
    paused: bool,
    /// Whether the picture is out of date.
    stale: bool,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, title: String, settings: &Settings) -> Result<Self, Error> {
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(SIZE)
            .with_min_inner_size(SMALLEST)
            .with_fullscreen(fullscreen(settings));
        let window =
            Arc::new(event_loop.create_window(attributes).map_err(|error| Error::Window(error.to_string()))?);
        let screen = Screen::open(window.clone())?;
        let automatic = Preset::suited_to(&screen.gpu);
        let is_low = settings.quality.unwrap_or(automatic) == Preset::Low;

        Ok(Self {
            automatic,
            is_full_screen: settings.full_screen,
            interface: Interface::new(&screen, window.clone(), !is_low),
            renderer: Renderer::new(&screen.gpu),
            screen,
            window,
            pointer: Pointer::default(),
            is_focused: false,
            is_players_turn: false,
            beckons: false,
            occluded: false,
            paused: false,
            stale: true,
        })
    }

    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    /// The scene's size in logical pixels, unless nobody could see it.
    pub fn visible_stage(&mut self) -> Option<Vec2> {
        let is_hidden = self.occluded || self.window.is_minimized() == Some(true);
        let stage = self.stage().filter(|_| !is_hidden);

        if self.paused != stage.is_none() {
            self.paused = stage.is_none();
            self.stale = true;
            tracing::debug!("drawing {}", if self.paused { "paused" } else { "resumed" });
        }
        stage
    }

    /// Asks for a redraw if one is due. Otherwise returns when the HUD will want one.
    pub fn request_due_redraw(&mut self, now: Instant) -> Option<Instant> {
        if self.stale || self.interface.redraw_at.is_some_and(|due| due <= now) {
            self.window.request_redraw();
            return None;
        }
        self.interface.redraw_at
    }

    /// Brings the window into line with the settings.
    pub fn follow(&mut self, settings: &Settings) {
        self.interface.set_smooth(&self.screen, settings.quality.unwrap_or(self.automatic) != Preset::Low);

        if mem::replace(&mut self.is_full_screen, settings.full_screen) != settings.full_screen {
            self.window.set_fullscreen(fullscreen(settings));
        }
    }

    /// Tells a player who is in another window that it is their turn: in the title for as long as it is, and
    /// in the system's own way as it comes.
    pub fn beckon(&mut self, is_players_turn: bool, hud: &Hud) {
        let is_new_turn = !mem::replace(&mut self.is_players_turn, is_players_turn);
        let beckons = is_players_turn && !self.is_focused;

        if mem::replace(&mut self.beckons, beckons) != beckons {
            self.window.set_title(&hud.title(beckons));
            self.window
                .request_user_attention((beckons && is_new_turn).then_some(UserAttentionType::Informational));
        }
    }

    /// Offers an event to the HUD and then to the view, and returns what it means.
    pub fn take(&mut self, event: WindowEvent, session: &Session, hud: &Hud) -> Vec<Message> {
        self.pointer.follow(&event, self.window.scale_factor());
        let mut messages = Vec::new();

        match &event {
            WindowEvent::Focused(is_focused) => self.is_focused = *is_focused,
            WindowEvent::Occluded(occluded) => self.occluded = *occluded,
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.stale = true,
            WindowEvent::CloseRequested => messages.push(Message::Leave),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if let Some(message) = input::pressed_key(event).and_then(|key| hud.shortcut(key, session)) {
                    self.stale = true;
                    return vec![message];
                }
            }
            _ => {}
        }

        let stage = self.stage().unwrap_or(Vec2::ONE);
        let lens = Lens::new(&session.showing.scene.camera(), stage);
        let was_typing = self.interface.is_typing();
        let taken =
            self.interface.take(&event, self.pointer.position, hud.view(session, lens), &mut messages);

        let is_free = !taken
            && !hud.is_asking(session)
            && match event {
                WindowEvent::KeyboardInput { .. } => !was_typing,
                _ => self.pointer.position.is_some_and(|position| position.x < stage.x),
            };
        self.stale |= !messages.is_empty();

        // In a live game, the keys go back to the fight at once.
        let submits = |message: &_| matches!(message, Message::Say | Message::Input(Input::Submitted { .. }));
        if messages.iter().any(submits) && session.manifest().pace != Pace::Turns {
            self.interface.focus(None);
        }

        let aim = |pixel| session.showing.scene.pick(lens.ray(pixel));
        match input::translate(&event, &self.pointer, aim, is_free) {
            Some(Input::KeyDown(key)) if key.ends_with("Enter") => self.interface.focus(Some(CHAT_FIELD)),
            input => {
                // A key may steer a replay, whose controls are the HUD's.
                self.stale |= matches!(input, Some(Input::KeyDown(_))) && session.playback.is_some();
                messages.extend(input.map(Message::Input));
            }
        }
        // An input method may keep to itself the release of a key that is held now.
        if self.interface.is_typing() && !was_typing {
            messages.push(Message::Input(Input::FocusLost));
        }
        messages
    }

    pub fn draw(&mut self, session: &mut Session, hud: &Hud) -> Result<(), Error> {
        let Some(stage) = self.visible_stage() else { return Ok(()) };
        let size = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        let Some(frame) = self.screen.next_frame(size)? else { return Ok(()) };
        let target = frame.texture.create_view(&wgpu::TextureViewDescriptor::default());

        let scale = self.window.scale_factor() as f32;
        let area = Target { view: &target, size: (stage * scale).round().as_uvec2().min(size), scale };
        let quality = self.quality(session);
        let (commands, _) = self.renderer.build(&mut session.showing.scene, &area, &quality);
        self.screen.gpu.queue.submit([commands]);
        session.report_scene();

        let lens = Lens::new(&session.showing.scene.camera(), stage);
        let view = hud.view(session, lens);
        self.interface.draw(self.pointer.position, view, Some(&session.flights), &self.screen, &target);

        self.window.pre_present_notify();
        frame.present();
        session.showing.changed = false;
        self.stale = false;
        Ok(())
    }

    fn quality(&self, session: &Session) -> Quality {
        let settings = session.settings.get();
        let mut quality = Quality::new(settings.quality.unwrap_or(self.automatic));
        quality.render_scale = settings.render_scale.unwrap_or(quality.render_scale);

        if session.manifest().pace == Pace::Turns { quality.at_leisure() } else { quality }
    }

    fn stage(&self) -> Option<Vec2> {
        stage_within(self.window.inner_size().to_logical(self.window.scale_factor()))
    }
}

fn fullscreen(settings: &Settings) -> Option<Fullscreen> {
    settings.full_screen.then_some(Fullscreen::Borderless(None))
}

fn stage_within(window: LogicalSize<f32>) -> Option<Vec2> {
    Some(Vec2::new(window.width - SIDEBAR_WIDTH, window.height)).filter(|stage| stage.min_element() >= 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_of_zero_size_has_no_stage_to_draw() {
        for (width, height) in [(0.0, 0.0), (1280.0, 0.0), (0.0, 720.0), (SIDEBAR_WIDTH, 720.0)] {
            assert_eq!(stage_within(LogicalSize::new(width, height)), None);
        }
        assert_eq!(stage_within(LogicalSize::new(SIDEBAR_WIDTH + 5.0, 9.0)), Some(Vec2::new(5.0, 9.0)));
    }
}
