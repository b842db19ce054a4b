//! The event loop that opens a tool's window, passes it input, and decides when to draw.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::{UVec2, Vec2};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Window, WindowId};
use yanwu_render::{Preset, Renderer, Target};
use yanwu_sdk::boundary::Change;

use super::{Act, Modifiers, Urge, Workbench};
use crate::Error;
use crate::audio::Audio;
use crate::hud::Interface;
use crate::input::{self, Pointer};
use crate::screen::Screen;

const SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
const SMALLEST: LogicalSize<u32> = LogicalSize::new(800, 600);

/// How often a tool that is not drawn is asked for news.
const POLL: Duration = Duration::from_millis(100);
const FRAME: Duration = Duration::from_millis(7);
/// Between the frames of a scene in which only the wind moves: on a GPU, and in software.
const IDLE_FRAME: [Duration; 2] = [Duration::from_millis(33), Duration::from_millis(1000)];

/// Runs the tool until it closes. A process can do so once.
pub fn run(tool: impl Workbench) -> Result<(), Error> {
    let mut host = Host { tool, open: None, failure: None };

    crate::event_loop()?.run_app(&mut host).map_err(|error| Error::Window(error.to_string()))?;
    host.failure.map_or(Ok(()), Err)
}

struct Host<W> {
    tool: W,
    open: Option<Open>,
    failure: Option<Error>,
}

struct Open {
    interface: Interface,
    renderer: Renderer,
    screen: Screen,
    window: Arc<Window>,
    audio: Audio,
    suited: Preset,
    pointer: Pointer,
    modifiers: Modifiers,
    title: String,
    opened: Instant,
    drawn: Instant,
    is_focused: bool,
    is_stale: bool,
}

impl Open {
    fn new(event_loop: &ActiveEventLoop, title: String) -> Result<Self, Error> {
        let attributes = Window::default_attributes()
            .with_title(&title)
            .with_inner_size(SIZE)
            .with_min_inner_size(SMALLEST);
        let window =
            event_loop.create_window(attributes).map_err(|error| Error::Window(error.to_string()))?;
        let window = Arc::new(window);
        let screen = Screen::open(window.clone())?;
        let suited = Preset::suited_to(&screen.gpu);

        Ok(Self {
            interface: Interface::new(&screen, window.clone(), true),
            renderer: Renderer::new(&screen.gpu),
            screen,
            window,
            audio: Audio::open(),
            suited,
            pointer: Pointer::default(),
            modifiers: Modifiers::default(),
            title,
            opened: Instant::now(),
            drawn: Instant::now(),
            is_focused: false,
            is_stale: true,
        })
    }

    /// Offers an event to the widgets, and then to the tool.
    fn take(&mut self, event: &WindowEvent, tool: &mut impl Workbench) {
        self.pointer.follow(event, self.window.scale_factor());
        let key = self.key_for_tool(event);

        if key.is_some() || matches!(event, WindowEvent::MouseInput { state, .. } if state.is_pressed()) {
            tool.act(Act::Begin);
        }
        if let Some(key) = key {
            self.interface.focus(None);
            return tool.act(Act::Key(key));
        }

        let mut messages = Vec::new();
        let is_taken = self.interface.take(event, self.pointer.position, tool.view(), &mut messages);
        self.is_stale |= !messages.is_empty();
        messages.into_iter().for_each(|message| tool.update(message));

        if let Some(act) = self.translate(event, is_taken) {
            self.is_stale |= !matches!(act, Act::Point(_));
            tool.act(act);
        }
    }

    /// A text field keeps every key but those that leave it, and the commands that it has no use for.
    fn key_for_tool(&self, event: &WindowEvent) -> Option<String> {
        let WindowEvent::KeyboardInput {
            event: KeyEvent { logical_key, state, .. },
            is_synthetic: false,
            ..
        } = event
        else {
            return None;
        };
        let key = match logical_key {
            Key::Character(typed) => typed.to_lowercase(),
            Key::Named(NamedKey::Control | NamedKey::Shift | NamedKey::Super | NamedKey::Alt) => return None,
            Key::Named(name) => format!("{name:?}"),
            _ => return None,
        };

        let is_command = self.modifiers.command && key.len() == 1 && !"acvx".contains(&key);
        let leaves = matches!(key.as_str(), "Escape" | "Enter" | "F1" | "F5");
        (state.is_pressed() && (!self.interface.is_typing() || is_command || leaves)).then_some(key)
    }

    fn translate(&mut self, event: &WindowEvent, is_taken: bool) -> Option<Act> {
        Some(match event {
            WindowEvent::CursorMoved { .. } | WindowEvent::CursorLeft { .. } => {
                Act::Point(self.pointer.position)
            }
            WindowEvent::MouseInput { state, button, .. } if !state.is_pressed() => {
                Act::Release(input::named(*button)?)
            }
            WindowEvent::MouseInput { button, .. } if !is_taken => Act::Press(input::named(*button)?),
            WindowEvent::MouseWheel { delta, .. } if !is_taken => Act::Wheel(input::notches(delta)),
            WindowEvent::ModifiersChanged(held) => {
                let held = held.state();
                self.modifiers =
                    Modifiers { command: held.control_key() || held.super_key(), shift: held.shift_key() };
                Act::Modifiers(self.modifiers)
            }
            WindowEvent::Focused(is_focused) => {
                self.is_focused = *is_focused;
                Act::Focus(*is_focused)
            }
            WindowEvent::DroppedFile(path) => Act::Drop(path.clone()),
            WindowEvent::CloseRequested => Act::Close,
            _ => return None,
        })
    }

    /// The scene's size in logical pixels.
    fn stage<W: Workbench>(&self) -> Vec2 {
        let size = self.window.inner_size().to_logical::<f32>(self.window.scale_factor());
        Vec2::new(size.width - W::PANEL_WIDTH, size.height).max(Vec2::ONE)
    }

    /// When to look again, unless the tool has closed.
    fn advance<W: Workbench>(&mut self, tool: &mut W) -> Option<Instant> {
        let (urge, now) = (tool.advance(self.opened.elapsed(), self.stage::<W>()), Instant::now());
        self.is_stale |= urge == Urge::Draw;

        if let Some(field) = tool.field_to_fill().filter(|_| !self.interface.is_typing()) {
            self.interface.focus(Some(field));
        }

        let title = tool.title();
        if mem::replace(&mut self.title, title) != self.title {
            self.window.set_title(&self.title);
        }

        let idle = IDLE_FRAME[usize::from(self.suited == Preset::Low)];
        let frames = [(self.is_stale, FRAME), (self.is_focused, idle)];
        let wanted =
            frames.into_iter().filter_map(|(is_wanted, after)| is_wanted.then_some(self.drawn + after));
        let due = wanted.chain(self.interface.redraw_at).min();

        if due.is_some_and(|due| due <= now) {
            self.window.request_redraw();
        }
        (urge != Urge::Close).then(|| due.filter(|&due| due > now).into_iter().fold(now + POLL, Instant::min))
    }

    fn draw<W: Workbench>(&mut self, tool: &mut W) -> Result<(), Error> {
        let size = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        (self.drawn, self.is_stale) = (Instant::now(), false);
        if size.min_element() == 0 || self.window.is_minimized() == Some(true) {
            self.interface.redraw_at = None;
            return Ok(());
        }

        let Some(frame) = self.screen.next_frame(size)? else { return Ok(()) };
        let view = frame.texture.create_view(&wgpu::TextureViewDescriptor::default());
        let scale = self.window.scale_factor() as f32;
        let area =
            Target { view: &view, size: (self.stage::<W>() * scale).round().as_uvec2().min(size), scale };

        let quality = tool.quality(self.suited);
        let (scene, sounds) = tool.compose(self.opened.elapsed());
        sounds.into_iter().for_each(|change| self.sound(change));
        self.audio.listen_from(&scene.camera());
        self.screen.gpu.queue.submit([self.renderer.build(scene, &area, &quality).0]);

        self.interface.draw(self.pointer.position, tool.view(), None, &self.screen, &view);
        self.window.pre_present_notify();
        frame.present();
        Ok(())
    }

    fn sound(&mut self, change: Change) {
        match change {
            Change::Sound(change) => {
                if let Err(fault) = self.audio.apply(change) {
                    tracing::warn!("{fault}");
                }
            }
            Change::Free(handle) => self.audio.free(handle),
            Change::Clear => self.audio.free_all(),
            _ => {}
        }
    }
}

impl<W: Workbench> Host<W> {
    fn fail(&mut self, error: Error, event_loop: &ActiveEventLoop) {
        self.failure.get_or_insert(error);
        event_loop.exit();
    }
}

impl<W: Workbench> ApplicationHandler for Host<W> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self.open.take().map_or_else(|| Open::new(event_loop, self.tool.title()), Ok) {
            Ok(mut open) => {
                open.advance(&mut self.tool);
                self.open = Some(open);
            }
            Err(error) => self.fail(error, event_loop),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        open.is_stale |= matches!(event, WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. });

        if event != WindowEvent::RedrawRequested {
            open.take(&event, &mut self.tool);
        } else if let Err(error) = open.draw(&mut self.tool) {
            self.fail(error, event_loop);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match self.open.as_mut().map(|open| open.advance(&mut self.tool)) {
            Some(Some(next)) => event_loop.set_control_flow(ControlFlow::WaitUntil(next)),
            Some(None) => event_loop.exit(),
            None => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface and the clipboard must not outlive the connection to the display.
        self.open = None;
    }
}
