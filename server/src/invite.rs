//! `yanwu-server invite`: invitation codes, made in the database itself, whether or not a server is using it.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;
use yanwu_protocol::{InvitationCode, SignUps};
use yanwu_services::Config;
use yanwu_store::{Store, UnixTime};

use crate::commands::make_data_folder;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Args)]
pub struct Arguments {
    /// How many codes to print, one on each line
    #[arg(long, default_value = "1", value_parser = value_parser!(u16).range(1..=1000))]
    count: u16,
    /// How many accounts each code can make
    #[arg(long, default_value = "1")]
    uses: NonZeroU32,
    /// How long each code lasts
    #[arg(long, default_value = "30", value_parser = value_parser!(u32).range(1..=3650))]
    days: u32,
    /// Cancel this code, and make none
    #[arg(long, value_name = "CODE", conflicts_with_all = ["count", "uses", "days"])]
    revoke: Option<String>,
}

pub async fn run(config: Config, arguments: Arguments) -> Result<()> {
    ensure!(
        config.registration == SignUps::Invitation || arguments.revoke.is_some(),
        "codes work only with `registration = \"invitation\"`; set that in the config, and give it with --config"
    );
    if config.database.is_none() {
        make_data_folder(&config)?;
    }

    let store = yanwu_services::open_store(&config).await?;
    let done = carry_out(arguments, &store).await;
    store.close().await;
    done
}

async fn carry_out(Arguments { count, uses, days, revoke }: Arguments, store: &Store) -> Result<()> {
    if let Some(code) = revoke {
        let was_known = store.revoke_invitation(&InvitationCode(code)).await?;
        ensure!(was_known, "there is no such code; it may be used up or expired");
        return Ok(());
    }

    let codes = store.issue_invitations(count.into(), uses, UnixTime::now().after(DAY * days)).await?;
    codes.iter().for_each(|InvitationCode(code)| println!("{code}"));
    Ok(())
}
