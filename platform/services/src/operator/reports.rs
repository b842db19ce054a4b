//! Reading players' reports, and closing those that have been dealt with.

use serde::{Deserialize, Serialize};
use yanwu_protocol::{Complaint, Refusal};
use yanwu_store::{FiledReport, StoreError};

use super::{Named, Operator, OperatorError, PAGE, Result, skipped};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReportQuery {
    pub closed: bool,
    pub page: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub id: String,
    pub at: i64,
    pub reporter: Named,
    pub accused: Named,
    pub complaint: Complaint,
    pub note: String,
}

impl Operator {
    /// The newest first.
    pub async fn reports(&self, ReportQuery { closed, page }: ReportQuery) -> Result<Vec<Report>> {
        let report = |FiledReport { id, reporter, accused, complaint, note, at }| Report {
            id: id.to_string(),
            at: at.0,
            reporter: reporter.into(),
            accused: accused.into(),
            complaint,
            note,
        };
        Ok(self.shared.store.reports(closed, skipped(page), PAGE).await?.into_iter().map(report).collect())
    }

    pub(super) async fn close_report(&self, id: &str) -> Result<String> {
        let unknown = || OperatorError::NotFound(format!("no open report has the id {id:?}"));

        match self.shared.store.close_report(id.parse().map_err(|_| unknown())?).await {
            Ok(()) => Ok(format!("closed report {id}")),
            Err(StoreError::Refused(Refusal::NotFound)) => Err(unknown()),
            Err(error) => Err(error.into()),
        }
    }
}
