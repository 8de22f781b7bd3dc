//! `goodness train` on a stroke file whose labels are the names of classes.

use anyhow::{Context, Result};
use goodness::symbols::{self, Examples};
use goodness::{LearnerKind, ModelOptions, Run};
use serde_json::json;

use super::Train;
use crate::destination::Destination;
use crate::{Report, interruption};

impl Train {
    /// Scores only on the drawings that the file marks as a test, which are never learnt.
    pub(super) fn run_on_drawings(&self, file: &[u8]) -> Result<Report> {
        self.refuse_image_flags("a file of drawings")?;
        let drawings = symbols::read_file(file).with_context(|| self.data.display().to_string())?;
        let (train, test) = (Examples::to_learn(&drawings)?, Examples::to_test(&drawings)?);
        let learner = self.options.learner.unwrap_or(LearnerKind::ForwardForward);
        let (model, images, usual_fit) = train.plan(&ModelOptions { learner, ..self.options.model.clone() }, true)?;
        let mut run = Run::new(&model, &images, &self.options.fit.or(&usual_fit))?;
        interruption::catch();
        let destination = Destination::claim_or_choose(self.out.as_deref())?;
        destination.check_unused()?;
        destination.reserve(&model, self.precision())?;
        let model = self.finish(model, &mut run, &images)?;
        destination.save(&model, self.precision())?;

        let (learnt, tested) = (train.labels().len(), test.labels().len());
        let error = if tested == 0 { None } else { Some(model.evaluate(&test.images()?)?.error) };
        let verdict = match error {
            Some(error) => format!("{:.1}% of {tested} test drawings are read correctly", 100.0 * (1.0 - error)),
            None => "There is no score: no drawing in the file has \"test\": true.".into(),
        };
        let file = destination.path.display().to_string();
        Ok(Report {
            text: format!("{verdict}\nSaved {file}, which learnt from {learnt} drawings"),
            json: json!({
                "error": error, "scoredOn": "test", "drawings": learnt, "testDrawings": tested,
                "classNames": model.class_names(), "parameters": model.parameter_count(), "file": file,
                "settings": model.config(), "fit": run.options(),
            }),
        })
    }
}
