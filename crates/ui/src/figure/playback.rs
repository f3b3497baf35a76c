//! When a figure next has something to do. It is decided here, where no browser is needed to test it.

/// A figure that loops rests this many times as long on its last frame.
const REST_AT_END: f64 = 3.0;

/// How fast a figure plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed(usize);

const SPEEDS: [(&str, f64); 4] = [("1×", 1.0), ("2×", 2.0), ("8×", 8.0), ("½×", 0.5)];

impl Speed {
    /// The one that the button changes to.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % SPEEDS.len())
    }

    pub fn label(self) -> &'static str {
        SPEEDS[self.0].0
    }
}

/// Where a figure stands on its timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Its runs are still being computed.
    Computing,
    /// It has more steps to come. Playing stays on this frame for `pause` milliseconds, at normal
    /// speed.
    UnderWay {
        pause: u32,
    },
    AtEnd {
        pause: u32,
    },
    /// It has no steps.
    Still,
}

impl Progress {
    /// Playing ends at the last frame, unless the figure loops.
    pub fn lets_play_go_on(self, loops: bool) -> bool {
        loops || matches!(self, Self::Computing | Self::UnderWay { .. })
    }

    /// The milliseconds until the figure is to be woken. `None` if it waits for the reader.
    pub fn next_wake(self, playing: Option<Speed>) -> Option<u32> {
        let pause = match self {
            Self::Computing => return Some(0),
            Self::UnderWay { pause } => f64::from(pause),
            Self::AtEnd { pause } => f64::from(pause) * REST_AT_END,
            Self::Still => return None,
        };
        playing.map(|speed| (pause / SPEEDS[speed.0].1) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paused_figure_is_woken_only_to_compute() {
        assert_eq!(Progress::Computing.next_wake(None), Some(0));
        assert_eq!(Progress::UnderWay { pause: 1000 }.next_wake(None), None);
    }

    #[test]
    fn each_speed_scales_the_pause_and_the_last_leads_back_to_the_first() {
        let speeds = std::iter::successors(Some(Speed::default()), |speed| Some(speed.next()));
        let wake = |speed| Progress::UnderWay { pause: 800 }.next_wake(Some(speed));
        let wakes: Vec<_> = speeds.take(5).filter_map(wake).collect();
        assert_eq!(wakes, [800, 400, 100, 1600, 800]);
    }

    #[test]
    fn only_a_looping_figure_plays_past_its_end_and_it_rests_there_first() {
        let end = Progress::AtEnd { pause: 1000 };
        assert!(end.lets_play_go_on(true) && !end.lets_play_go_on(false));
        assert_eq!(end.next_wake(Some(Speed::default())), Some(3000));
        assert_eq!(Progress::Still.next_wake(Some(Speed::default())), None);
    }
}
