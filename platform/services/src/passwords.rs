//! Hashing passwords and checking them, off the network threads.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use argon2::password_hash::phc::{Output, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use unicode_normalization::UnicodeNormalization;
use yanwu_protocol::{PASSWORD_LENGTH, Password, Refusal};

/// Someone who would wait longer for a hash is told that the server is busy.
const TURN_WITHIN: Duration = Duration::from_secs(5);
/// glibc keeps a freed block of up to 32 MiB for each thread that has had one, and gives a larger one back to the
/// system. So a hash asks for this much, and touches only what it needs.
const RESERVED_BLOCKS: usize = (33 << 20) / Block::SIZE;

/// A hash takes 19 MiB and a core, so only so many run at once.
pub struct Hashers(Arc<Semaphore>);

impl Hashers {
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Semaphore::new(cores.div_ceil(2))))
    }

    pub async fn hash(&self, password: Password) -> Result<String, Refusal> {
        check_length(&password)?;

        Ok(self.run(password, make_hash).await?.ok_or(Refusal::Busy)?.to_string())
    }

    pub async fn matches(&self, password: Password, hash: String) -> Result<bool, Refusal> {
        self.run(password, move |typed| verify(typed, &hash)).await?
    }

    /// Gives `work` the password as any keyboard would have typed it.
    async fn run<T: Send + 'static>(
        &self,
        password: Password,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = timeout(TURN_WITHIN, self.0.clone().acquire_owned()).await.map_err(|_| Refusal::Busy)?;

        let hashed = tokio::task::spawn_blocking(move || {
            // Held by the thread, which goes on even if the connection does not.
            let _permit = permit;
            work(password.0.nfkc().collect::<String>().as_bytes())
        });
        hashed.await.map_err(|_| Refusal::Busy)
    }
}

pub fn check_length(password: &Password) -> Result<(), Refusal> {
    PASSWORD_LENGTH.contains(&password.0.chars().count()).then_some(()).ok_or(Refusal::BadPassword)
}

fn make_hash(typed: &[u8]) -> Option<PasswordHash> {
    let (params, salt) = (Params::default(), Salt::new(&rand::random::<[u8; 16]>()).ok()?);

    Some(PasswordHash {
        algorithm: Algorithm::default().ident(),
        version: Some(Version::default().into()),
        params: (&params).try_into().ok()?,
        hash: Some(derive(typed, &salt, params)?),
        salt: Some(salt),
    })
}

/// Nothing matches a hash that cannot be read.
fn verify(typed: &[u8], hash: &str) -> Result<bool, Refusal> {
    let Ok(hash) = PasswordHash::new(hash) else { return Ok(false) };
    let (Some(salt), Ok(params)) = (&hash.salt, Params::try_from(&hash)) else { return Ok(false) };

    // Outputs compare in constant time.
    Ok(Some(derive(typed, salt, params).ok_or(Refusal::Busy)?) == hash.hash)
}

fn derive(typed: &[u8], salt: &Salt, params: Params) -> Option<Output> {
    let (mut memory, mut output) = (Vec::new(), [0; Params::DEFAULT_OUTPUT_LEN]);
    memory.try_reserve_exact(RESERVED_BLOCKS.max(params.block_count())).ok()?;
    memory.resize(params.block_count(), Block::default());

    Argon2::from(params).hash_password_into_with_memory(typed, salt, &mut output, memory).ok()?;
    Output::new(&output).ok()
}

#[test]
fn hashes_are_those_of_argon2s_own_interface() {
    use argon2::password_hash::{PasswordHasher, PasswordVerifier};

    let theirs: PasswordHash = Argon2::default().hash_password(b"right").unwrap();
    let theirs = theirs.to_string();

    assert_eq!([verify(b"right", &theirs), verify(b"wrong", &theirs)], [Ok(true), Ok(false)]);
    assert_eq!(Argon2::default().verify_password(b"right", &make_hash(b"right").unwrap()), Ok(()));
}
