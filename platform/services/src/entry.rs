//! The entry service: accounts, login tokens and tickets.

use std::collections::HashSet;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;
use yanwu_protocol::{
    AccountId, Credentials, Fingerprint, Name, PASSWORD_LENGTH, Pass, Password, Refusal, RoomId, Secret,
    TableId, Transport, Welcome,
};
use yanwu_store::{Account, Store, StoreError, UnixTime};

use crate::Config;

/// Passwords tried for one name from one address. Counting by name alone would let anyone lock a
/// player out.
const GUESSES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();

pub struct Entry {
    store: Store,
    lifetime: Duration,
    public_address: Option<String>,
    fingerprint: Fingerprint,
    /// The rooms whose passes say to try QUIC.
    quic_rooms: HashSet<RoomId>,
    sign_ins: DefaultKeyedRateLimiter<IpAddr>,
    guesses: DefaultKeyedRateLimiter<(IpAddr, String)>,
    /// A hash takes 19 MiB and a core, so only so many run at once.
    hashers: Arc<Semaphore>,
}

impl Entry {
    pub fn new(store: Store, config: &Config, fingerprint: Fingerprint, quic_rooms: HashSet<RoomId>) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);

        Self {
            store,
            lifetime: config.limits.token,
            public_address: config.public_address.as_ref().map(ToString::to_string),
            fingerprint,
            quic_rooms,
            sign_ins: RateLimiter::keyed(Quota::per_minute(config.limits.sign_ins_per_minute)),
            guesses: RateLimiter::keyed(Quota::per_minute(GUESSES_PER_MINUTE)),
            hashers: Arc::new(Semaphore::new(cores.div_ceil(2))),
        }
    }

    pub async fn sign_in(&self, credentials: Credentials, from: IpAddr) -> Result<Welcome, Refusal> {
        // A token cannot be guessed, and everyone presents theirs at once after an outage.
        if !matches!(credentials, Credentials::Token(_)) {
            self.sign_ins.check_key(&from).map_err(|_| Refusal::TooManyAttempts)?;
        }

        let account = match credentials {
            Credentials::Token(token) => return self.resume(token).await,
            Credentials::Guest => self.store.create_guest(UnixTime::now()).await.map_err(storage)?,
            Credentials::Register { name, password } => self.register(&name, password).await?,
            Credentials::Password { name, password } => self.log_in(&name, password, from).await?,
        };

        tracing::info!(%from, who = ?account.person, "signed in");

        let token = self.store.issue_token(account.id, self.expiry()).await.map_err(storage)?;
        Ok(Welcome { account: account.id, person: account.person, token })
    }

    pub async fn sign_out(&self, token: &Secret) -> Result<(), Refusal> {
        self.store.revoke(token).await.map_err(storage)
    }

    pub async fn issue_pass(&self, account: AccountId, table: TableId) -> Result<Pass, Refusal> {
        let ticket = self.store.issue_ticket(account, table, self.expiry()).await.map_err(storage)?;
        let transport = if self.quic_rooms.contains(&table.room) { Transport::Quic } else { Transport::Tcp };

        Ok(Pass {
            table,
            ticket,
            address: self.public_address.clone(),
            fingerprint: self.fingerprint,
            transport,
        })
    }

    pub async fn redeem(&self, ticket: &Secret) -> Result<(Account, TableId), Refusal> {
        self.store.redeem_ticket(ticket, UnixTime::now()).await.map_err(storage)?.ok_or(Refusal::Expired)
    }

    /// Forgets expired secrets, the journals of ended games, and addresses that have gone quiet.
    pub async fn tidy(&self) {
        self.sign_ins.retain_recent();
        self.guesses.retain_recent();

        if let Err(error) =
            self.store.forget_expired(UnixTime::now()).await.and(self.store.sweep_journal().await)
        {
            storage(error);
        }
    }

    async fn resume(&self, token: Secret) -> Result<Welcome, Refusal> {
        let account = self.store.redeem_token(&token, UnixTime::now()).await.map_err(storage)?;
        let Account { id, person } = account.ok_or(Refusal::Expired)?;

        Ok(Welcome { account: id, person, token })
    }

    async fn register(&self, name: &str, password: Password) -> Result<Account, Refusal> {
        let name = Name::parse(name)?;
        if !PASSWORD_LENGTH.contains(&password.0.chars().count()) {
            return Err(Refusal::BadPassword);
        }

        let hash = self.hashing(password, |typed| Argon2::default().hash_password(typed).ok()).await?;
        let hash = hash.ok_or(Refusal::Busy)?.to_string();

        let account = self.store.create_account(&name, &hash, UnixTime::now()).await.map_err(storage)?;
        account.ok_or(Refusal::NameTaken)
    }

    async fn log_in(&self, name: &str, password: Password, from: IpAddr) -> Result<Account, Refusal> {
        let name = Name::parse(name).map_err(|_| Refusal::WrongPassword)?;
        self.guesses.check_key(&(from, name.key())).map_err(|_| Refusal::TooManyAttempts)?;

        // Names are public, so answering an unknown one sooner gives nothing away.
        let (account, hash) =
            self.store.find_account(&name).await.map_err(storage)?.ok_or(Refusal::WrongPassword)?;
        let verify = move |typed: &[u8]| {
            PasswordHash::new(&hash).is_ok_and(|hash| Argon2::default().verify_password(typed, &hash).is_ok())
        };

        if !self.hashing(password, verify).await? {
            tracing::warn!(%from, who = ?account.person, "wrong password");
            return Err(Refusal::WrongPassword);
        }
        Ok(account)
    }

    /// Runs `work` off the network threads, on the password as any keyboard would have typed it.
    async fn hashing<T: Send + 'static>(
        &self,
        password: Password,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = self.hashers.clone().acquire_owned().await;

        let hashed = tokio::task::spawn_blocking(move || {
            // Held by the thread, which goes on even if the connection does not.
            let _permit = permit;
            work(password.0.nfkc().collect::<String>().as_bytes())
        });
        hashed.await.map_err(|_| Refusal::Busy)
    }

    fn expiry(&self) -> UnixTime {
        UnixTime::now().after(self.lifetime)
    }
}

pub fn storage(error: StoreError) -> Refusal {
    tracing::error!(%error, "the database failed");
    Refusal::Storage
}
