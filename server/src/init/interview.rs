//! The wizard's questions. Each answer is tried in the config, and asked for again if that refuses it.

use std::io;
use std::num::NonZeroU16;

use anyhow::{Context, Result, bail, ensure};
use yanwu_services::Config;

use super::answers::{Answers, bundled_games};

pub fn hold(defaults: Answers) -> Result<Answers> {
    let mut interview = Interview { answers: defaults };
    eprintln!("Press Enter to take the answer in brackets.\n");

    interview.ask_whereabouts()?;
    interview.ask_who_may_play()?;
    interview.ask_what_is_served()?;

    eprintln!();
    Ok(interview.answers)
}

struct Interview {
    answers: Answers,
}

impl Interview {
    fn ask_whereabouts(&mut self) -> Result<()> {
        self.ask("The server's name", "none", |answers, typed| {
            answers.name = Some(typed.to_owned());
            Ok(())
        })?;
        self.confirm("Let other computers connect?", |answers| &mut answers.is_public)?;
        self.ask("The port, for TCP and UDP", &self.answers.port.to_string(), |answers, typed| {
            answers.port = typed.parse::<NonZeroU16>().ok().context("type a number from 1 to 65535")?.get();
            Ok(())
        })?;

        if self.answers.is_public {
            self.ask("The host name or address that players dial", "any", |answers, typed| {
                let port = if typed.contains(':') { String::new() } else { format!(":{}", answers.port) };
                answers.public_address = Some(format!("{typed}{port}"));
                Ok(())
            })?;
            self.ask_for_certificate()?;
        }
        Ok(())
    }

    fn ask_for_certificate(&mut self) -> Result<()> {
        self.ask("A certificate's PEM file, if you have one", "none", |answers, typed| {
            answers.certificate = Some(existing_file(typed)?);
            Ok(())
        })?;

        if let Some(certificate) = self.answers.certificate.clone() {
            self.answers.key = certificate;
            self.ask("Its key's PEM file", "the same", |answers, typed| {
                answers.key = existing_file(typed)?;
                Ok(())
            })?;
        }
        Ok(())
    }

    fn ask_who_may_play(&mut self) -> Result<()> {
        self.ask("Registration: open, invitation or closed", "open", |answers, typed| {
            answers.registration = typed.to_lowercase();
            Ok(())
        })?;

        // Guests would walk past an invitation.
        self.answers.guests = self.answers.registration == "open";
        self.confirm("Let guests play without an account?", |answers| &mut answers.guests)
    }

    fn ask_what_is_served(&mut self) -> Result<()> {
        let bundled = bundled_games();

        self.ask(&format!("The games, out of {}", bundled.join(", ")), "all", |answers, typed| {
            let typed = typed.to_lowercase();
            let ids: Vec<_> = typed.split([',', '，', '、', ' ']).filter(|id| !id.is_empty()).collect();
            if let Some(unknown) = ids.iter().find(|&id| !bundled.iter().any(|known| known == id)) {
                bail!("{unknown} is not one of those");
            }

            answers.games = bundled.iter().filter(|id| ids.contains(&id.as_str())).cloned().collect();
            Ok(())
        })?;
        self.ask("The data folder, from the config's own", "data", |answers, typed| {
            answers.data_dir = typed.to_owned();
            Ok(())
        })
    }

    fn confirm(&mut self, question: &str, answer: fn(&mut Answers) -> &mut bool) -> Result<()> {
        let default = if *answer(&mut self.answers) { "yes" } else { "no" };

        self.ask(question, default, |answers, typed| {
            *answer(answers) = match typed.to_lowercase().as_str() {
                "y" | "yes" => true,
                "n" | "no" => false,
                _ => bail!("type yes or no"),
            };
            Ok(())
        })
    }

    /// `default` is a word for what the answers hold already.
    fn ask(
        &mut self,
        question: &str,
        default: &str,
        take: impl Fn(&mut Answers, &str) -> Result<()>,
    ) -> Result<()> {
        loop {
            eprint!("{question} [{default}] ");
            let typed = read_line()?;
            if typed.is_empty() || typed.eq_ignore_ascii_case(default) {
                return Ok(());
            }

            let mut answers = self.answers.clone();
            match take(&mut answers, &typed).and_then(|()| Ok(Config::parse(&answers.to_toml())?)) {
                Ok(_) => {
                    self.answers = answers;
                    return Ok(());
                }
                Err(error) => eprintln!("  {error}"),
            }
        }
    }
}

fn read_line() -> Result<String> {
    let line = io::stdin().lines().next();
    let line = line.context("\nthe input ended, so nothing was written; give --yes to take the defaults")?;

    Ok(line.context("\ncannot read the answer")?.trim().to_owned())
}

/// In full, since the config may be in another folder. Links are kept, because a renewal moves them.
fn existing_file(typed: &str) -> Result<String> {
    let path = std::path::absolute(typed)?;

    // One that only the server's own user may see gets the benefit of the doubt.
    ensure!(path.try_exists().unwrap_or(true), "there is no file {}", path.display());
    Ok(path.display().to_string())
}
