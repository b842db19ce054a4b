//! Cross-fades from one clip to the next.

use yanwu_sdk::view::{Name, Playhead, Pose};

/// Remembers what one figure has been playing, so that it never jumps from clip to clip. Each frame, tell
/// it what to [`play`](Self::play) and perhaps to [`layer`](Self::layer), and then [`advance`](Self::advance) it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Animator {
    body: Option<Playhead>,
    fading: Option<(Playhead, Fade)>,
    layer: Option<(Name, Playhead, Fade)>,
    is_layer_held: bool,
}

#[derive(Clone, Copy, Debug)]
struct Fade {
    share: f32,
    seconds: f32,
}

impl Fade {
    /// A negative time fades it out.
    fn after(self, elapsed: f32) -> Self {
        Self { share: (self.share + elapsed / self.seconds.max(1e-6)).clamp(0.0, 1.0), ..self }
    }

    fn eased(self) -> f32 {
        self.share * self.share * (3.0 - 2.0 * self.share)
    }
}

impl Animator {
    /// Sets what the whole body does. If that is another clip, the last one fades over `seconds`.
    pub fn play(&mut self, playhead: Playhead, seconds: f32) {
        let Some(last) = self.body.replace(playhead).filter(|last| last.clip != playhead.clip) else {
            return;
        };

        // A pose mixes only two clips, so an interrupted fade keeps the one that shows more.
        self.fading = Some(match self.fading {
            Some((older, fade)) if older.clip == playhead.clip => {
                (last, Fade { share: 1.0 - fade.share, seconds })
            }
            Some((older, fade)) if fade.share > 0.5 => (older, Fade { seconds, ..fade }),
            _ => (last, Fade { share: 1.0, seconds }),
        });
    }

    /// Sets what `bone` and all that hang from it do instead. The layer fades in over `seconds`, and out
    /// again once a frame goes by without this call.
    pub fn layer(&mut self, bone: Name, playhead: Playhead, seconds: f32) {
        let share = self.layer.map_or(0.0, |(.., fade)| fade.share);
        self.layer = Some((bone, playhead, Fade { share, seconds }));
        self.is_layer_held = true;
    }

    /// Lets `elapsed` seconds pass, and says how the figure stands: at rest, until something is played.
    pub fn advance(&mut self, elapsed: f32) -> Pose {
        let towards_layer = if std::mem::take(&mut self.is_layer_held) { elapsed } else { -elapsed };

        self.fading = self.fading.map(|(playhead, fade)| (playhead, fade.after(-elapsed)));
        self.fading.take_if(|(_, fade)| fade.share == 0.0);
        self.layer = self.layer.map(|(bone, playhead, fade)| (bone, playhead, fade.after(towards_layer)));
        self.layer.take_if(|(.., fade)| fade.share == 0.0);

        let mut pose = Pose::new(self.body.unwrap_or(Playhead::once(Name::of(""), 0.0)));
        pose.fading = self.fading.map(|(playhead, fade)| (playhead, fade.eased()));
        pose.layer = self.layer.map(|(bone, playhead, fade)| (bone, playhead, fade.eased()));
        pose
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clip(name: &str) -> Playhead {
        Playhead::looped(Name::of(name), 0.0)
    }

    fn playing(name: &str) -> Animator {
        let mut animator = Animator::default();
        animator.play(clip(name), 1.0);
        animator
    }

    #[test]
    fn the_first_clip_starts_at_once_and_the_next_fades_in() {
        let mut animator = playing("idle");
        assert_eq!(animator.advance(0.0), Pose::new(clip("idle")));

        animator.play(clip("run"), 1.0);
        assert_eq!(animator.advance(0.5), Pose::new(clip("run")).fading_from(clip("idle"), 0.5));
        assert_eq!(animator.advance(0.5), Pose::new(clip("run")));
    }

    #[test]
    fn a_fade_that_turns_back_does_not_jump() {
        let mut animator = playing("idle");
        animator.play(clip("run"), 1.0);
        let (_, idle) = animator.advance(0.25).fading.unwrap();

        animator.play(clip("idle"), 1.0);

        assert_eq!(animator.advance(0.0).fading, Some((clip("run"), 1.0 - idle)));
    }

    #[test]
    fn a_layer_fades_in_while_it_is_held_and_out_when_it_is_not() {
        let mut animator = playing("run");

        let shares = [true, true, true, false, false].map(|is_held| {
            if is_held {
                animator.layer(Name::of("chest"), clip("strike"), 1.0);
            }
            animator.advance(0.5).layer.map(|(.., share)| share)
        });

        assert_eq!(shares, [Some(0.5), Some(1.0), Some(1.0), Some(0.5), None]);
    }
}
