//! The entry service: accounts, login tokens and tickets.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Semaphore;
use yanwu_net::{Identity, Renewals};
use yanwu_protocol::{
    AccountId, Contact, Credentials, InvitationCode, Name, Pass, Password, Person, Policy, Refusal, Secret,
    SignUps, TableId, Transport, Welcome,
};
use yanwu_store::{Store, StoreError, UnixTime};

use crate::Config;
use crate::passwords::{Hashers, check_length};

/// From one address, before signing in.
const QUESTIONS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(300).unwrap();
/// Passwords tried for one account from one address. Counting by account alone would let anyone lock a
/// player out.
const GUESSES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// The database serves its queue in order. When a crowd signs in, a game's commit waits behind only this many.
const QUERIES_AT_ONCE: usize = 4;

pub struct Entry {
    store: Store,
    lifetime: Duration,
    public_address: Option<String>,
    identity: Identity,
    policy: Policy,
    has_quic: bool,
    sign_ins: DefaultKeyedRateLimiter<IpAddr>,
    sign_ups: DefaultKeyedRateLimiter<IpAddr>,
    questions: DefaultKeyedRateLimiter<IpAddr>,
    guesses: DefaultKeyedRateLimiter<(IpAddr, AccountId)>,
    hashers: Hashers,
    turns: Semaphore,
}

/// What someone sends to get an account.
pub struct Application {
    pub name: String,
    pub password: Password,
    pub code: Option<InvitationCode>,
}

impl Entry {
    pub fn new(store: Store, config: &Config, identity: Identity, has_quic: bool) -> Self {
        Self {
            store,
            lifetime: config.limits.token,
            public_address: config.public_address.as_ref().map(ToString::to_string),
            identity,
            policy: Policy { sign_ups: config.registration, guests: config.guests },
            has_quic,
            sign_ins: RateLimiter::keyed(Quota::per_minute(config.limits.sign_ins_per_minute)),
            sign_ups: RateLimiter::keyed(Quota::per_hour(config.limits.sign_ups_per_hour)),
            guesses: RateLimiter::keyed(Quota::per_minute(GUESSES_PER_MINUTE)),
            questions: RateLimiter::keyed(Quota::per_minute(QUESTIONS_PER_MINUTE)),
            hashers: Hashers::new(),
            turns: Semaphore::new(QUERIES_AT_ONCE),
        }
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    pub fn renewals(&self) -> Renewals {
        self.identity.renewals()
    }

    pub async fn sign_in(&self, credentials: Credentials, from: IpAddr) -> Result<Welcome, Refusal> {
        // A token cannot be guessed, and everyone presents theirs at once after an outage.
        if !matches!(credentials, Credentials::Token(_)) {
            self.sign_ins.check_key(&from).map_err(|_| Refusal::TooManyAttempts)?;
        }

        let Contact { account, person } = match credentials {
            Credentials::Token(token) => return self.resume(token).await,
            Credentials::Guest if !self.policy.guests => return Err(Refusal::NoGuests),
            Credentials::Guest => self.in_turn(self.store.create_guest(UnixTime::now())).await?,
            Credentials::Register { name, password } => {
                self.register(None, Application { name, password, code: None }, from).await?
            }
            Credentials::Invited { name, password, code } => {
                self.register(None, Application { name, password, code: Some(code) }, from).await?
            }
            Credentials::Password { name, password } => self.log_in(&name, password, from).await?,
        };

        tracing::info!(%from, who = ?person, "signed in");

        let token = self.in_turn(self.store.issue_token(account, self.expiry())).await?;
        Ok(Welcome { account, person, token })
    }

    /// Counts a question from someone who has not signed in.
    pub fn admit_question(&self, from: IpAddr) -> Result<(), Refusal> {
        self.questions.check_key(&from).map_err(|_| Refusal::TooFast)
    }

    /// Refuses a name that could not be registered now.
    pub async fn check_name(&self, name: &str) -> Result<Name, Refusal> {
        let name = Name::parse(name)?;

        match self.in_turn(self.store.find_account(&name)).await? {
            Some(_) => Err(Refusal::NameTaken),
            None => Ok(name),
        }
    }

    pub async fn register_guest(
        &self,
        guest: AccountId,
        application: Application,
        from: IpAddr,
    ) -> Result<Contact, Refusal> {
        self.sign_ins.check_key(&from).map_err(|_| Refusal::TooManyAttempts)?;
        self.register(Some(guest), application, from).await
    }

    /// Of the account's tokens, only `kept` goes on working.
    pub async fn change_password(
        &self,
        account: AccountId,
        [old, new]: [Password; 2],
        kept: &Secret,
        from: IpAddr,
    ) -> Result<(), Refusal> {
        self.in_turn(self.store.password_hash(account)).await?.ok_or(Refusal::NotRegistered)?;
        self.confirm(account, old, from).await?;

        let hash = self.hashers.hash(new).await?;
        self.in_turn(self.store.change_password(account, &hash, kept)).await
    }

    /// For an operator who resets a password.
    pub async fn hash(&self, password: Password) -> Result<String, Refusal> {
        self.hashers.hash(password).await
    }

    /// Checks the account's password, if it has one.
    pub async fn confirm(&self, account: AccountId, password: Password, from: IpAddr) -> Result<(), Refusal> {
        let Some(hash) = self.in_turn(self.store.password_hash(account)).await? else { return Ok(()) };
        self.guesses.check_key(&(from, account)).map_err(|_| Refusal::TooManyAttempts)?;

        if self.hashers.matches(password, hash).await? {
            return Ok(());
        }
        tracing::warn!(%from, account = account.0, "wrong password");
        Err(Refusal::WrongPassword)
    }

    pub async fn sign_out(&self, token: &Secret) -> Result<(), Refusal> {
        self.in_turn(self.store.revoke(token)).await
    }

    pub async fn issue_pass(
        &self,
        account: AccountId,
        table: TableId,
        is_live: bool,
    ) -> Result<Pass, Refusal> {
        let ticket = self.store.issue_ticket(account, table, self.expiry()).await.map_err(storage)?;
        let transport = if self.has_quic && is_live { Transport::Quic } else { Transport::Tcp };

        Ok(Pass {
            table,
            ticket,
            address: self.public_address.clone(),
            fingerprint: self.identity.fingerprint(),
            transport,
        })
    }

    pub async fn redeem(&self, ticket: &Secret) -> Result<(Contact, TableId), Refusal> {
        let redeemed = self.in_turn(self.store.redeem_ticket(ticket, UnixTime::now())).await?;
        let (holder, table) = redeemed.ok_or(Refusal::Expired)?;

        self.turn_away_guest(&holder.person)?;
        Ok((holder, table))
    }

    /// Forgets expired secrets, the journals of ended games, and addresses that have gone quiet.
    pub async fn tidy(&self) {
        self.sign_ins.retain_recent();
        self.sign_ups.retain_recent();
        self.questions.retain_recent();
        self.guesses.retain_recent();

        let _ = self.store.forget_spent_invitations(UnixTime::now()).await.map_err(storage);
        if let Err(error) =
            self.store.forget_expired(UnixTime::now()).await.and(self.store.sweep_journal().await)
        {
            storage(error);
        }
    }

    async fn resume(&self, token: Secret) -> Result<Welcome, Refusal> {
        let account = self.in_turn(self.store.redeem_token(&token, UnixTime::now())).await?;
        let Contact { account, person } = account.ok_or(Refusal::Expired)?;
        self.turn_away_guest(&person)?;

        // Players must get back to their games even while nothing can be written.
        let _ = self.in_turn(self.store.prolong(&token, self.expiry())).await;
        Ok(Welcome { account, person, token })
    }

    /// A guest keeps its token and tickets while guests are off, so that it loses nothing if they come back.
    fn turn_away_guest(&self, person: &Person) -> Result<(), Refusal> {
        match person {
            Person::Guest(_) if !self.policy.guests => Err(Refusal::NoGuests),
            _ => Ok(()),
        }
    }

    async fn register(
        &self,
        guest: Option<AccountId>,
        Application { name, password, code }: Application,
        from: IpAddr,
    ) -> Result<Contact, Refusal> {
        let (code, now) = (self.required_code(code).await?, UnixTime::now());
        let name = self.check_name(&name).await?;
        check_length(&password)?;

        // Mistakes cost nothing of the address's allowance, and a flood past it costs no hashes.
        self.sign_ups.check_key(&from).map_err(|_| Refusal::TooManySignUps)?;
        let hash = self.hashers.hash(password).await?;

        match (code, guest) {
            (Some(code), _) => {
                self.in_turn(self.store.register_invited(&code, guest, &name, &hash, now)).await
            }
            (None, Some(guest)) => self.in_turn(self.store.register_guest(guest, &name, &hash, now)).await,
            (None, None) => self.in_turn(self.store.create_account(&name, &hash, now)).await,
        }
    }

    /// The code that registering must use up, if the policy lets it happen at all.
    async fn required_code(&self, shown: Option<InvitationCode>) -> Result<Option<InvitationCode>, Refusal> {
        match self.policy.sign_ups {
            SignUps::Open => Ok(None),
            SignUps::Closed => Err(Refusal::SignUpsClosed),
            SignUps::Invitation => {
                let code = shown.ok_or(Refusal::NeedsInvitation)?;
                self.in_turn(self.store.check_invitation(&code, UnixTime::now())).await?;
                Ok(Some(code))
            }
        }
    }

    async fn log_in(&self, name: &str, password: Password, from: IpAddr) -> Result<Contact, Refusal> {
        let name = Name::parse(name).map_err(|_| Refusal::WrongPassword)?;

        // Names are public, so answering an unknown one sooner gives nothing away.
        let contact = self.in_turn(self.store.find_account(&name)).await?.ok_or(Refusal::WrongPassword)?;
        self.confirm(contact.account, password, from).await?;
        Ok(contact)
    }

    async fn in_turn<T>(&self, query: impl Future<Output = Result<T, StoreError>>) -> Result<T, Refusal> {
        let _turn = self.turns.acquire().await;
        query.await.map_err(storage)
    }

    fn expiry(&self) -> UnixTime {
        UnixTime::now().after(self.lifetime)
    }
}

/// What a client is told of the store's error.
pub fn storage(error: StoreError) -> Refusal {
    if let StoreError::Refused(refusal) = error {
        return refusal;
    }
    tracing::error!(%error, "the database failed");
    Refusal::Storage
}

#[tokio::test]
async fn another_write_does_not_wait_behind_a_crowd_that_is_signing_in() {
    use futures::future::{join, join_all};

    let folder = tempfile::tempdir().unwrap();
    let store = Store::open_sqlite(&folder.path().join("yanwu.db")).await.unwrap();
    let entry = Entry::new(store.clone(), &Config::default(), Identity::own(folder.path()).unwrap(), false);
    let home = IpAddr::from([127, 0, 0, 1]);

    let mut tokens = Vec::new();
    for _ in 0..3 * QUERIES_AT_ONCE {
        tokens.push(entry.sign_in(Credentials::Guest, home).await.unwrap().token);
    }

    let crowd = tokens.iter().map(|token| entry.sign_in(Credentials::Token(token.clone()), home));
    let (mut answers, revoked) = join(join_all(crowd), store.revoke(tokens.last().unwrap())).await;

    revoked.unwrap();
    assert_eq!(answers.pop().unwrap().err(), Some(Refusal::Expired));
    assert!(answers.iter().all(Result::is_ok));
}
