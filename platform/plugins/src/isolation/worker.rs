//! A worker, as its host holds it.

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use yanwu_sdk::live::Message;

use super::calls::{self, Call, HOARDED, Orders};
use super::{COMMAND, printing};
use crate::Fault;

/// Each has a thread in the worker.
const MOST_IDLE_CONNECTIONS: usize = 32;

pub enum Failure {
    /// The call itself went wrong.
    Fault(Fault),
    /// The worker ended, perhaps by another call's doing.
    Ended(String),
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Fault(fault) => fault,
            Failure::Ended(cause) => Self(format!("its process {cause}")),
        }
    }
}

/// Dropping it ends the process. So does the host's own end, which closes the worker's standard input.
pub struct Worker {
    process: Mutex<Child>,
    orders: Orders,
    port: u16,
    idle: Mutex<Vec<TcpStream>>,
}

impl Worker {
    pub fn start(helper: &Path, library: &Path, memory_mib: u32) -> io::Result<Self> {
        let mut command = Command::new(helper);
        command.arg(COMMAND).arg(library).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn()?;
        let (mut output, errors) = process.stdout.take().zip(process.stderr.take()).expect("they are piped");

        let orders = Orders { token: rand::random(), memory_mib };
        let sent = calls::write(process.stdin.as_mut().expect("it is piped"), &orders);
        let mut worker = Self { process: Mutex::new(process), orders, port: 0, idle: Mutex::default() };

        printing::relay(errors, library)?;
        worker.port = sent.and_then(|()| calls::read(&mut output))?;
        printing::relay(output, library)?;
        Ok(worker)
    }

    /// A call that takes too long ends the worker, since nothing else can stop it.
    pub fn call<T: Message>(&self, call: &Call, patience: Duration) -> Result<T, Failure> {
        match self.exchange(call, patience) {
            Ok(answer) => Result::map_err(answer, Failure::Fault),
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) => {
                self.end();
                Err(Failure::Fault(Fault(format!("it gave no answer for {} s", patience.as_secs()))))
            }
            Err(_) => Err(Failure::Ended(self.end())),
        }
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<String> {
        lock(&self.process).try_wait().ok()?.map(|status| self.describe(status))
    }

    fn exchange<T: Message>(&self, call: &Call, patience: Duration) -> io::Result<Result<T, Fault>> {
        let idle = lock(&self.idle).pop();
        let mut connection = idle.map_or_else(|| self.connect(patience), Ok)?;

        connection.set_read_timeout(Some(patience))?;
        calls::write(&mut connection, call)?;
        let answer = calls::read(&mut connection)?;

        let mut idle = lock(&self.idle);
        if idle.len() < MOST_IDLE_CONNECTIONS {
            idle.push(connection);
        }
        Ok(answer)
    }

    fn connect(&self, patience: Duration) -> io::Result<TcpStream> {
        let mut connection = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, self.port).into(), patience)?;

        connection.set_nodelay(true)?;
        connection.set_write_timeout(Some(patience))?;
        connection.write_all(&self.orders.token)?;
        Ok(connection)
    }

    /// One that is already dying keeps its own status.
    fn end(&self) -> String {
        let mut process = lock(&self.process);
        process
            .kill()
            .and_then(|()| process.wait())
            .map_or_else(|error| error.to_string(), |status| self.describe(status))
    }

    fn describe(&self, status: ExitStatus) -> String {
        match status.code() {
            Some(HOARDED) => format!("used more than {} MiB of memory", self.orders.memory_mib),
            _ => format!("ended with {status}"),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.end();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
