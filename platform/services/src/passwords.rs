//! Hashing passwords and checking them, off the network threads.

use std::sync::Arc;
use std::thread;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;
use yanwu_protocol::{PASSWORD_LENGTH, Password, Refusal};

/// A hash takes 19 MiB and a core, so only so many run at once.
pub struct Hashers(Arc<Semaphore>);

impl Hashers {
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Semaphore::new(cores.div_ceil(2))))
    }

    /// Refuses a password that is too short or too long.
    pub async fn hash(&self, password: Password) -> Result<String, Refusal> {
        if !PASSWORD_LENGTH.contains(&password.0.chars().count()) {
            return Err(Refusal::BadPassword);
        }

        let hash = self.run(password, |typed| Argon2::default().hash_password(typed).ok()).await?;
        Ok(hash.ok_or(Refusal::Busy)?.to_string())
    }

    pub async fn matches(&self, password: Password, hash: String) -> Result<bool, Refusal> {
        let verify = move |typed: &[u8]| {
            PasswordHash::new(&hash).is_ok_and(|hash| Argon2::default().verify_password(typed, &hash).is_ok())
        };
        self.run(password, verify).await
    }

    /// Gives `work` the password as any keyboard would have typed it.
    async fn run<T: Send + 'static>(
        &self,
        password: Password,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = self.0.clone().acquire_owned().await;

        let hashed = tokio::task::spawn_blocking(move || {
            // Held by the thread, which goes on even if the connection does not.
            let _permit = permit;
            work(password.0.nfkc().collect::<String>().as_bytes())
        });
        hashed.await.map_err(|_| Refusal::Busy)
    }
}
