//! Runs iced inside our own event loop, and draws it over our own frame.

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use glam::Vec2;
use iced::advanced::graphics::{Shell, Viewport};
use iced::advanced::widget::operation::focusable;
use iced::advanced::{InputMethod, renderer};
use iced::window::RedrawRequest;
use iced::{Element, Event, Point, Renderer, Size, Theme, event, mouse};
use iced_winit::runtime::user_interface::{Cache, State, UserInterface};
use iced_winit::{Clipboard, conversion};
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event::WindowEvent;
use winit::keyboard::ModifiersState;
use winit::window::Window;
use yanwu_ui::{fonts, style};

use super::{Message, sidebar};
use crate::render::Gpu;

type Built<'a> = UserInterface<'a, Message, Theme, Renderer>;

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
    /// Whether the keyboard belongs to a text field.
    pub is_typing: bool,
    /// What an input method has yet to commit.
    pub composing: String,
}

impl Interface {
    pub fn new(gpu: &Gpu, window: Arc<Window>) -> Self {
        let (device, queue) = (gpu.device.clone(), gpu.queue.clone());
        let engine = iced_wgpu::Engine::new(&gpu.adapter, device, queue, gpu.format, None, Shell::headless());

        Self {
            renderer: Renderer::Primary(iced_wgpu::Renderer::new(engine, fonts::TEXT, fonts::SIZE.into())),
            cache: Cache::default(),
            clipboard: Clipboard::connect(window.clone()),
            theme: style::theme(),
            modifiers: ModifiersState::default(),
            interaction: mouse::Interaction::default(),
            window,
            redraw_at: None,
            is_typing: false,
            composing: String::new(),
        }
    }

    /// Handles one event with the pointer where it was then: batching would lose quick clicks.
    /// Returns whether a widget took it.
    pub fn take(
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
        self.cache = built.into_cache();

        // Widgets are made anew for each event, so they cannot tell that the pointer has come or gone.
        let taken = statuses.contains(&event::Status::Captured);
        if let State::Updated { mouse_interaction, redraw_request, .. } = state {
            let hover_changed = mem::replace(&mut self.interaction, mouse_interaction) != mouse_interaction;
            self.schedule(if hover_changed || taken { RedrawRequest::NextFrame } else { redraw_request });
            self.window.set_cursor(conversion::mouse_interaction(mouse_interaction).unwrap_or_default());
        }
        taken
    }

    pub fn focus_chat(&mut self, focused: bool, view: Element<'_, Message>) {
        let mut built = self.build(view);

        if focused {
            built.operate(&self.renderer, &mut focusable::focus(sidebar::CHAT_FIELD));
        } else {
            built.operate(&self.renderer, &mut focusable::unfocus());
        }
        self.cache = built.into_cache();
        self.schedule(RedrawRequest::NextFrame);
    }

    pub fn draw(
        &mut self,
        pointer: Option<Vec2>,
        view: Element<'_, Message>,
        gpu: &Gpu,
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
        self.cache = built.into_cache();

        let viewport = self.viewport();
        if let Renderer::Primary(renderer) = &mut self.renderer {
            renderer.present(None, gpu.format, target, &viewport);
        }

        self.redraw_at = None;
        if let State::Updated { redraw_request, input_method, .. } = state {
            self.schedule(redraw_request);
            self.follow_input_method(input_method);
        }
    }

    fn build<'a>(&mut self, view: Element<'a, Message>) -> Built<'a> {
        UserInterface::build(
            view,
            self.viewport().logical_size(),
            mem::take(&mut self.cache),
            &mut self.renderer,
        )
    }

    fn viewport(&self) -> Viewport {
        let size = self.window.inner_size();
        Viewport::with_physical_size(Size::new(size.width, size.height), self.window.scale_factor() as f32)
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
        if mem::replace(&mut self.is_typing, input_method.is_enabled()) != self.is_typing {
            self.window.set_ime_allowed(self.is_typing);
        }
        self.composing.clear();

        if let InputMethod::Enabled { cursor, preedit, .. } = input_method {
            self.window.set_ime_cursor_area(
                LogicalPosition::new(cursor.x, cursor.y),
                LogicalSize::new(cursor.width, cursor.height),
            );
            self.composing.extend(preedit.map(|preedit| preedit.content));
        }
    }
}

fn cursor(pointer: Option<Vec2>) -> mouse::Cursor {
    pointer.map_or(mouse::Cursor::Unavailable, |at| mouse::Cursor::Available(Point::new(at.x, at.y)))
}
