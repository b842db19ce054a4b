//! Turning the strengths of outputs into a choice or a number.

use super::Membership;

/// Across each output's own span, so that a narrow one is not missed beside a wide one.
const SAMPLES: u8 = 32;

/// How strongly [`Rules::judge`](super::Rules::judge) found for each output.
#[derive(Clone, Debug)]
pub struct Verdict<'rules, Output>(pub(super) Vec<Conclusion<'rules, Output>>);

#[derive(Clone, Debug)]
pub(super) struct Conclusion<'rules, Output> {
    pub output: &'rules Output,
    pub shape: Option<Membership>,
    pub strength: f32,
}

impl<'rules, Output: PartialEq> Verdict<'rules, Output> {
    /// From 0 to 1.
    pub fn strength(&self, output: &Output) -> f32 {
        let conclusion = self.0.iter().find(|conclusion| conclusion.output == output);
        conclusion.map_or(0.0, |conclusion| conclusion.strength)
    }

    /// Of equals, the one that the rules name first. `None` if no rule is true at all.
    pub fn strongest(&self) -> Option<&'rules Output> {
        let strongest =
            self.supported().reduce(|best, next| if next.strength > best.strength { next } else { best });
        strongest.map(|conclusion| conclusion.output)
    }

    /// Mamdani's centre of gravity: each output's shape is cut off at its strength, and their union is balanced.
    ///
    /// The scale ends where the outermost shapes do. `None` if no rule is true at all, or there are no `outputs`.
    pub fn centroid(&self) -> Option<f32> {
        let spans = self.0.iter().filter_map(|conclusion| Some(conclusion.shape?.span().into_inner()));
        let mut marks: Vec<_> = spans
            .flat_map(|(start, end)| {
                (0..=SAMPLES).map(move |mark| start + (end - start) * f32::from(mark) / f32::from(SAMPLES))
            })
            .collect();
        marks.sort_unstable_by(f32::total_cmp);

        let (mut area, mut moment) = (0.0, 0.0);
        for strip in marks.windows(2) {
            let middle = strip[0].midpoint(strip[1]);
            let strip_area = f64::from(self.height(middle)) * f64::from(strip[1] - strip[0]);

            area += strip_area;
            moment += strip_area * f64::from(middle);
        }
        (area > 0.0).then(|| (moment / area) as f32)
    }

    fn supported(&self) -> impl Iterator<Item = &Conclusion<'rules, Output>> {
        self.0.iter().filter(|conclusion| conclusion.strength > 0.0)
    }

    fn height(&self, value: f32) -> f32 {
        let cut =
            |conclusion: &Conclusion<Output>| Some(conclusion.shape?.degree(value).min(conclusion.strength));
        self.supported().filter_map(cut).fold(0.0, f32::max)
    }
}
