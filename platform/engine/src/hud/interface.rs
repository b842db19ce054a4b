//! Runs iced inside our own event loop, and draws it over our own frame.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::Vec2;
use iced::advanced::graphics::geometry::{Frame, Renderer as _};
use iced::advanced::graphics::{Antialiasing, Shell, Viewport};
use iced::advanced::widget::Id;
use iced::advanced::widget::operation::focusable;
use iced::advanced::{InputMethod, Renderer as _, renderer};
use iced::window::RedrawRequest;
use iced::{Element, Event, Point, Rectangle, Renderer, Size, Theme, event, mouse};
use iced_winit::runtime::user_interface::{Cache, State, UserInterface};
use iced_winit::{Clipboard, conversion};
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event::WindowEvent;
use winit::keyboard::ModifiersState;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use yanwu_ui::{fonts, picture, style};

use super::landmarks::Landmarks;
use super::typing::{self, Focused};
use crate::gifts::Flights;
use crate::screen::Screen;

/// Between the frames of a gift's flight.
const FLIGHT_FRAME: Duration = Duration::from_millis(12);

type Built<'a, Message> = UserInterface<'a, Message, Theme, Renderer>;

pub struct Interface {
    renderer: Renderer,
    cache: Cache,
    clipboard: Clipboard,
    theme: Theme,
    modifiers: ModifiersState,
    interaction: mouse::Interaction,
    window: Arc<Window>,
    /// When a widget wants to be drawn again.
    pub redraw_at: Option<Instant>,
    /// The text field that has the keyboard.
    focused: Option<Id>,
    allows_ime: bool,
    is_smooth: bool,
}

impl Interface {
    pub fn new(screen: &Screen, window: Arc<Window>, is_smooth: bool) -> Self {
        Self {
            renderer: renderer(screen, is_smooth),
            cache: Cache::default(),
            clipboard: Clipboard::connect(window.clone()),
            theme: style::theme(),
            modifiers: ModifiersState::default(),
            interaction: mouse::Interaction::default(),
            window,
            redraw_at: None,
            focused: None,
            allows_ime: false,
            is_smooth,
        }
    }

    /// Handles one event with the pointer where it was then: batching would lose quick clicks.
    /// Returns whether a widget took it.
    pub fn take<Message>(
        &mut self,
        event: &WindowEvent,
        pointer: Option<Vec2>,
        view: Element<'_, Message>,
        messages: &mut Vec<Message>,
    ) -> bool {
        if let WindowEvent::ModifiersChanged(modifiers) = event {
            self.modifiers = modifiers.state();
        }
        let scale = self.window.scale_factor() as f32;
        let Some(event) = conversion::window_event(event.clone(), scale, self.modifiers) else {
            return false;
        };

        let mut built = self.build(view);
        let (state, statuses) =
            built.update(&[event], cursor(pointer), &mut self.renderer, &mut self.clipboard, messages);
        self.put_away(built);

        // Widgets are made anew for each event, so they cannot tell that the pointer has come or gone.
        let taken = statuses.contains(&event::Status::Captured);
        if let State::Updated { mouse_interaction, redraw_request, .. } = state {
            let hover_changed = mem::replace(&mut self.interaction, mouse_interaction) != mouse_interaction;
            self.schedule(if hover_changed || taken { RedrawRequest::NextFrame } else { redraw_request });
            self.window.set_cursor(conversion::mouse_interaction(mouse_interaction).unwrap_or_default());
        }
        taken
    }

    /// With no field, gives the keyboard back to the game.
    pub fn focus(&mut self, field: Option<Id>) {
        self.focused = field;
        self.schedule(RedrawRequest::NextFrame);
    }

    /// Whether the keyboard belongs to a text field.
    pub fn is_typing(&self) -> bool {
        self.focused.is_some()
    }

    /// Smooths the edges of pictures, at the cost of a pass over the window for each layer that has any.
    pub fn set_smooth(&mut self, screen: &Screen, is_smooth: bool) {
        if mem::replace(&mut self.is_smooth, is_smooth) != is_smooth {
            self.renderer = renderer(screen, is_smooth);
        }
    }

    pub fn draw<Message>(
        &mut self,
        pointer: Option<Vec2>,
        view: Element<'_, Message>,
        flights: Option<&Flights>,
        screen: &Screen,
        target: &wgpu::TextureView,
    ) {
        let mut built = self.build(view);
        let redraw = Event::Window(iced::window::Event::RedrawRequested(Instant::now()));
        let (state, _) = built.update(
            &[redraw],
            cursor(pointer),
            &mut self.renderer,
            &mut self.clipboard,
            &mut Vec::new(),
        );

        built.draw(
            &mut self.renderer,
            &self.theme,
            &renderer::Style { text_color: style::INK },
            cursor(pointer),
        );
        self.redraw_at = None;
        flights.into_iter().for_each(|flights| self.draw_flights(flights, &mut built));
        self.put_away(built);

        if let State::Updated { redraw_request, input_method, .. } = state {
            self.schedule(redraw_request);
            self.follow_input_method(input_method);
        }

        // The window may have grown since its frame was taken, and nothing may be drawn outside that.
        let size = Size::new(target.texture().width(), target.texture().height());
        let viewport = Viewport::with_physical_size(size, self.window.scale_factor() as f32);

        if let Renderer::Primary(renderer) = &mut self.renderer {
            renderer.present(None, screen.format, target, &viewport);
        }
    }

    /// Over everything else. The frame after their last one clears them away.
    fn draw_flights<Message>(&mut self, flights: &Flights, built: &mut Built<'_, Message>) {
        let (now, size) = (Instant::now(), self.size());
        if flights.are_over(now) {
            return;
        }
        let mut landmarks = Landmarks::default();
        built.operate(&self.renderer, &mut landmarks);

        let shown =
            flights.picture(now, Vec2::new(size.width, size.height), |member| landmarks.portrait_of(member));
        let mut frame = Frame::new(&self.renderer, size);
        picture::paint(&mut frame, &shown, 1.0);

        self.renderer
            .with_layer(Rectangle::with_size(size), |renderer| renderer.draw_geometry(frame.into_geometry()));
        self.schedule(RedrawRequest::At(now + FLIGHT_FRAME));
    }

    /// iced knows a widget by its place in the tree, so a field would lose the keyboard whenever a widget
    /// came or went before it. Here it is known by its id.
    fn build<'a, Message>(&mut self, view: Element<'a, Message>) -> Built<'a, Message> {
        let (size, cache) = (self.size(), mem::take(&mut self.cache));
        let mut built = UserInterface::build(view, size, cache, &mut self.renderer);

        if self.focused_in(&mut built) != self.focused.as_slice() {
            match self.focused.clone() {
                Some(field) => built.operate(&self.renderer, &mut focusable::focus(field)),
                None => built.operate(&self.renderer, &mut focusable::unfocus()),
            }
        }
        built
    }

    fn put_away<Message>(&mut self, mut built: Built<'_, Message>) {
        // A panel hides a click from those under it, so the field that had the keyboard may still claim it.
        let claims = self.focused_in(&mut built);
        self.focused = claims.into_iter().max_by_key(|field| Some(field) != self.focused.as_ref());
        self.cache = built.into_cache();
    }

    fn focused_in<Message>(&self, built: &mut Built<'_, Message>) -> Vec<Id> {
        let mut focused = Focused::default();
        built.operate(&self.renderer, &mut focused);
        focused.0
    }

    fn size(&self) -> Size {
        let size = self.window.inner_size().to_logical(self.window.scale_factor());
        Size::new(size.width, size.height)
    }

    fn schedule(&mut self, request: RedrawRequest) {
        let due = match request {
            RedrawRequest::NextFrame => Some(Instant::now()),
            RedrawRequest::At(due) => Some(due),
            RedrawRequest::Wait => None,
        };
        self.redraw_at = self.redraw_at.into_iter().chain(due).min();
    }

    /// Opens the system's input method at the caret while a field has the keyboard.
    fn follow_input_method(&mut self, input_method: InputMethod) {
        if mem::replace(&mut self.allows_ime, input_method.is_enabled()) != self.allows_ime {
            self.window.set_ime_allowed(self.allows_ime);
        }
        let InputMethod::Enabled { cursor: caret, preedit, .. } = input_method else { return };

        // X11 takes only a point, and opens the candidates just under it.
        let is_x11 = self.window.window_handle().is_ok_and(|handle| {
            matches!(handle.as_raw(), RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_))
        });
        self.window.set_ime_cursor_area(
            LogicalPosition::new(caret.x, caret.y + if is_x11 { caret.height } else { 0.0 }),
            LogicalSize::new(caret.width, caret.height),
        );

        if let Some(preedit) = preedit.filter(|preedit| !preedit.content.is_empty()) {
            let window = self.size();
            typing::draw_composition(&mut self.renderer, &preedit.content, caret, window);
        }
    }
}

fn renderer(screen: &Screen, is_smooth: bool) -> Renderer {
    let gpu = &screen.gpu;
    let (device, queue) = (gpu.device.clone(), gpu.queue.clone());
    let antialiasing = is_smooth.then_some(Antialiasing::MSAAx4);
    let engine =
        iced_wgpu::Engine::new(&gpu.adapter, device, queue, screen.format, antialiasing, Shell::headless());

    Renderer::Primary(iced_wgpu::Renderer::new(engine, fonts::TEXT, fonts::SIZE.into()))
}

fn cursor(pointer: Option<Vec2>) -> mouse::Cursor {
    pointer.map_or(mouse::Cursor::Unavailable, |at| mouse::Cursor::Available(Point::new(at.x, at.y)))
}
