//! What a workload found.

use anyhow::{Result, ensure};
use serde_json::{Map, Value};

const PROBLEMS_SHOWN: usize = 20;

#[derive(Default)]
pub struct Report {
    pub figures: Vec<(String, Value)>,
    /// Promises that were broken.
    pub problems: Vec<String>,
}

impl Report {
    pub fn with(mut self, name: &str, figure: impl Into<Value>) -> Self {
        self.figures.push((name.to_owned(), figure.into()));
        self
    }

    /// Fails, once the figures are printed, if there were problems.
    pub fn print(self, as_json: bool) -> Result<()> {
        if as_json {
            println!("{}", Value::from(Map::from_iter(self.figures)));
        } else {
            let width = self.figures.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
            self.figures.iter().for_each(|(name, figure)| println!("{name:width$}  {figure}"));
        }

        let shown: Vec<_> = self.problems.into_iter().take(PROBLEMS_SHOWN).collect();
        ensure!(shown.is_empty(), shown.join("\n"));
        Ok(())
    }
}

/// To this many digits after the point.
pub fn rounded(figure: f64, digits: i32) -> f64 {
    (figure * 10_f64.powi(digits)).round() / 10_f64.powi(digits)
}
