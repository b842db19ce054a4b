//! `yanwu-server init`: asks a few questions, writes a commented config, and says what to do next.

mod answers;
mod interview;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use answers::Answers;
use anyhow::{Context, Result, ensure};
use yanwu_protocol::SignUps;
use yanwu_services::Config;

#[derive(clap::Args)]
pub struct Arguments {
    /// Ask nothing, and take the defaults
    #[arg(long, short)]
    yes: bool,
    /// Let other computers connect by default, and not only this one
    #[arg(long)]
    public: bool,
}

/// `path` is the config to write.
pub fn run(path: Option<&Path>, Arguments { yes, public }: Arguments) -> Result<()> {
    let path = path.unwrap_or(Path::new(crate::commands::USUAL_CONFIG));
    ensure!(
        path.symlink_metadata().is_err(),
        "{} exists already; edit it, or name another file with --config",
        path.display()
    );

    let defaults = Answers::new(public);
    let answers = if yes { defaults } else { interview::hold(defaults)? };
    let text = answers.to_toml();
    let config = Config::parse(&text)?;

    create(path, &text).with_context(|| format!("cannot write {}", path.display()))?;
    println!("Wrote {}.\n\n{}", path.display(), ports(&config));
    print_next_steps(path, &config);
    Ok(())
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(text.as_bytes())
}

fn ports(config: &Config) -> String {
    let port = config.listen.port();
    let both = format!("TCP port {port} and UDP port {port}");

    if config.listen.ip().is_loopback() {
        return format!(
            "Only this computer can connect. To let others in, set `listen` to \"0.0.0.0:{port}\", and open {both}."
        );
    }
    let outside = config.public_address.as_ref().map_or(port, |address| address.port());
    format!(
        "Open {both} in the firewall.\n\
         Behind a router, forward its port {outside} to this computer's port {port}, for both TCP and UDP."
    )
}

fn print_next_steps(path: &Path, config: &Config) {
    let path = path.display().to_string();
    let path = if path.contains(' ') { format!("\"{path}\"") } else { path };

    println!("\nTo try every game:   yanwu-server selftest --config {path}");
    if config.registration == SignUps::Invitation {
        println!("To invite a player:  yanwu-server invite --config {path}");
    }
    println!("To serve:            yanwu-server --config {path}");
}
