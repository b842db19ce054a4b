//! The worker's own side.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{self, ExitCode};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::calls::{self, Call, HOARDED, Orders, Token};
use crate::Fault;
use crate::library::{Library, LocalGame};

const WEIGH_EVERY: Duration = Duration::from_millis(20);
const TOKEN_WITHIN: Duration = Duration::from_secs(30);
const STACK: usize = 8 << 20;

struct Service {
    library: Library,
    token: Token,
    /// One that is handling a call is with that call's thread.
    games: Mutex<HashMap<u64, LocalGame>>,
}

pub fn serve(library: &Path) -> ExitCode {
    let Err(error) = run(library);

    eprintln!("a plugin's process cannot go on: {error}");
    ExitCode::FAILURE
}

fn run(library: &Path) -> io::Result<std::convert::Infallible> {
    let Orders { token, memory_mib } = calls::read(&mut io::stdin())?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;

    // Ctrl-C reaches the host too, whose games must still be here to save themselves.
    ctrlc::set_handler(|| {}).map_err(io::Error::other)?;
    thread::spawn(|| process::exit(io::copy(&mut io::stdin(), &mut io::sink()).is_err().into()));
    thread::spawn(move || weigh((memory_mib as usize) << 20));

    calls::write(&mut io::stdout(), &listener.local_addr()?.port())?;
    io::stdout().flush()?;

    let library = Library::open(library).map_err(io::Error::other)?;
    let service: &Service = Box::leak(Box::new(Service { library, token, games: Mutex::default() }));
    loop {
        let (connection, _) = listener.accept()?;
        thread::Builder::new().stack_size(STACK).spawn(move || service.attend(connection))?;
    }
}

fn weigh(most_bytes: usize) {
    while memory_stats::memory_stats().is_none_or(|used| used.physical_mem <= most_bytes) {
        thread::sleep(WEIGH_EVERY);
    }
    process::exit(HOARDED);
}

impl Service {
    fn attend(&self, mut connection: TcpStream) -> io::Result<()> {
        let mut token = Token::default();
        connection.set_read_timeout(Some(TOKEN_WITHIN))?;
        connection.read_exact(&mut token)?;

        if token != self.token {
            return Ok(());
        }

        connection.set_read_timeout(None)?;
        connection.set_nodelay(true)?;
        loop {
            self.answer(calls::read(&mut connection)?, &mut connection)?;
        }
    }

    fn answer(&self, call: Call, to: &mut TcpStream) -> io::Result<()> {
        match call {
            Call::Create { game, setup } => calls::write(
                to,
                &self.library.create_game(&setup).map(|made| drop(self.games().insert(game, made))),
            ),
            Call::Handle { game, now_ms, event } => {
                calls::write(to, &self.with(game, |game| game.handle(now_ms, &event)))
            }
            Call::Query { game, query } => calls::write(to, &self.with(game, |game| game.query(&query))),
            Call::Drop { game } => calls::write(to, &self.take(game).map(drop)),
            Call::Think { member, update, seed, budget } => {
                calls::write(to, &self.library.think(member, &update, seed, budget))
            }
            Call::Operate { op, bytes } => calls::write(to, &self.library.operate(op, &bytes)),
        }
    }

    fn with<T>(&self, id: u64, work: impl FnOnce(&mut LocalGame) -> Result<T, Fault>) -> Result<T, Fault> {
        let mut game = self.take(id)?;
        let outcome = work(&mut game);

        self.games().insert(id, game);
        outcome
    }

    fn take(&self, id: u64) -> Result<LocalGame, Fault> {
        self.games().remove(&id).ok_or_else(|| Fault("its process has no such game".to_owned()))
    }

    fn games(&self) -> MutexGuard<'_, HashMap<u64, LocalGame>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
