//! The event loop: routes news and input, and decides when to draw.

use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;
use yanwu_client::MapCache;
use yanwu_plugins::Plugin;
use yanwu_protocol::{Departure, TableEvent};
use yanwu_sdk::view::Reader;
use yanwu_ui::fonts;

use crate::hud::Hud;
use crate::link::{self, News};
use crate::session::Session;
use crate::settings::SettingsFile;
use crate::window::GameWindow;
use crate::{Error, Launch, Purpose};

/// The shortest time between frames, where the display does not set a longer one.
const FRAME: Duration = Duration::from_millis(7);

pub struct App {
    launch: Launch,
    waker: EventLoopProxy<()>,
    session: Session,
    hud: Hud,
    /// Both come once the event loop runs. A replay has no news.
    window: Option<GameWindow>,
    news: Option<mpsc::Receiver<News>>,
    /// Whether the view has had a cue since its last frame.
    cued: bool,
    next_frame: Instant,
    /// When a clock must be drawn again.
    next_second: Option<Instant>,
    failure: Option<Error>,
}

impl App {
    pub fn new(launch: Launch, waker: EventLoopProxy<()>) -> Result<Self, Error> {
        let language = launch.language.tag().to_owned();
        let reader = Reader { language, has_chinese_font: fonts::has_chinese(), ..Reader::default() };
        let plugin = Plugin::open(&launch.library)?;
        let settings = SettingsFile::open(launch.settings.clone(), &plugin.manifest().id);
        let session = Session::new(plugin, reader, settings, MapCache::new(launch.map_cache.clone()));
        let hud = Hud::new(&launch, session.manifest());

        Ok(Self {
            launch,
            waker,
            session,
            hud,
            window: None,
            news: None,
            cued: true,
            next_second: None,
            next_frame: Instant::now(),
            failure: None,
        })
    }

    pub fn into_result(self) -> Result<(), Error> {
        self.failure.map_or(Ok(()), Err)
    }

    /// The window comes first: a player who cannot see the game must not start it.
    fn start(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        let window = GameWindow::open(event_loop, self.hud.title(false), self.session.settings.get())?;
        self.hud.options.automatic = Some(window.automatic);
        self.window = Some(window);

        let waker = self.waker.clone();
        let wake = move || {
            let _ = waker.send_event(());
        };
        match &self.launch.purpose {
            Purpose::Table { server, ticket, transport, .. }
            | Purpose::World { server, ticket, transport } => {
                let news = link::open(server.clone(), ticket.clone(), *transport, wake);
                self.news = Some(news.map_err(Error::Network)?);
            }
            Purpose::Replay { me, replay } => self.session.replay_alone(*me, replay.clone())?,
        }
        Ok(())
    }

    fn take_news(&mut self) -> Result<(), Error> {
        let (Some(window), Some(queue)) = (&mut self.window, &mut self.news) else { return Ok(()) };

        while let Ok(news) = queue.try_recv() {
            if !matches!(news, News::Table(TableEvent::Update(_))) {
                window.invalidate();
            }
            self.cued = true;
            self.hud.hear(&news);
            self.session.take(news)?;
        }
        window.beckon(self.session.awaits_player(), &self.hud);
        Ok(())
    }

    fn take_event(&mut self, event: WindowEvent) -> Result<(), Error> {
        let Some(window) = &mut self.window else { return Ok(()) };

        if event == WindowEvent::RedrawRequested {
            return window.draw(&mut self.session, &self.hud);
        }
        for message in window.take(event, &self.session, &self.hud) {
            self.cued = true;
            self.hud.update(message, &mut self.session)?;
        }
        window.follow(self.session.settings.get());
        Ok(())
    }

    /// Gives the view a frame if it is due one. Returns when to look again.
    fn advance(&mut self) -> Result<Option<Instant>, Error> {
        let Some(window) = &mut self.window else { return Ok(None) };
        let Some(stage) = window.visible_stage() else { return Ok(None) };
        let now = Instant::now();

        let has_stepped = self.session.advance_replay(now)?;
        self.cued |= has_stepped;

        if now >= self.next_frame && (self.cued || self.session.showing.is_moving()) {
            self.cued = false;
            self.next_frame = now + FRAME;
            self.session.next_frame(stage.x / stage.y)?;
        }
        let has_changed = self.session.showing.changed | std::mem::take(&mut self.session.panels.changed);
        if has_changed || has_stepped || self.next_second.is_some_and(|due| due <= now) {
            window.invalidate();
        }
        self.next_second = self.session.next_second();

        let frame = (self.cued || self.session.showing.is_moving()).then_some(self.next_frame);
        let step = self.session.playback.as_ref().and_then(|playback| playback.due());
        let names = self.session.ask_for_names(now);
        Ok([frame, step, names, self.next_second, window.request_due_redraw(now)].into_iter().flatten().min())
    }

    fn check(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Error>) {
        if let Err(error) = result {
            self.failure.get_or_insert(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let started = self.start(event_loop);
            self.check(event_loop, started);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.cued |= matches!(event, WindowEvent::Resized(_));

        let taken = self.take_event(event);
        self.check(event_loop, taken);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let advanced = self.take_news().and_then(|()| self.advance()).map(|next| {
            let next = next.into_iter().chain(self.hud.close_by).min();
            event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        });
        self.check(event_loop, advanced);

        let has_left = self.session.table.removed == Some(Departure::Left);
        if has_left || self.hud.close_by.is_some_and(|deadline| Instant::now() >= deadline) {
            event_loop.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface and the clipboard must not outlive the connection to the display.
        self.window = None;
    }
}
