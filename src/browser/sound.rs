//! Short sounds, synthesised from tones and filtered noise.

use brass_client::turn::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, AudioScheduledSourceNode, BiquadFilterType, OscillatorType};

thread_local! {
    /// There is none where Web Audio is turned off.
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

/// Each has a pitch in hertz.
#[derive(Clone, Copy)]
enum Voice {
    Tone(f32),
    /// Noise around that pitch.
    Hiss(f32),
    /// A tone that swells and rises a little, as steam comes up.
    Pipe(f32),
}

/// A voice, when it starts and how long it lasts, in seconds.
type Note = (Voice, f64, f64);

fn score(sound: Sound) -> &'static [Note] {
    use Voice::{Hiss, Pipe, Tone};
    match sound {
        Sound::Move => &[(Tone(392.0), 0.0, 0.2)],
        Sound::Hammer => &[
            (Tone(170.0), 0.0, 0.09),
            (Hiss(1500.0), 0.0, 0.05),
            (Tone(190.0), 0.15, 0.09),
            (Hiss(1700.0), 0.15, 0.05),
        ],
        Sound::Coal => &[
            (Hiss(700.0), 0.0, 0.1),
            (Hiss(420.0), 0.07, 0.14),
            (Hiss(900.0), 0.16, 0.08),
            (Hiss(300.0), 0.22, 0.25),
            (Tone(80.0), 0.22, 0.2),
        ],
        Sound::Coins => &[
            (Tone(2637.0), 0.0, 0.12),
            (Tone(3520.0), 0.06, 0.12),
            (Tone(2960.0), 0.14, 0.1),
            (Tone(3951.0), 0.19, 0.3),
        ],
        Sound::Water => &[(Hiss(600.0), 0.0, 0.45), (Pipe(330.0), 0.05, 0.08), (Pipe(470.0), 0.2, 0.08)],
        Sound::Whistle => {
            &[(Pipe(698.0), 0.0, 0.55), (Pipe(831.0), 0.0, 0.55), (Pipe(1047.0), 0.0, 0.55), (Hiss(2600.0), 0.0, 0.6)]
        }
        Sound::Flip => &[(Tone(392.0), 0.0, 0.22), (Tone(523.0), 0.11, 0.22)],
        Sound::Turn => &[(Tone(523.0), 0.0, 0.22), (Tone(659.0), 0.11, 0.22)],
        Sound::Chime => &[(Tone(784.0), 0.0, 0.5), (Tone(1568.0), 0.0, 0.3), (Tone(1047.0), 0.22, 0.9)],
        Sound::Era => {
            &[(Tone(392.0), 0.0, 0.3), (Tone(523.0), 0.14, 0.3), (Tone(659.0), 0.28, 0.3), (Tone(784.0), 0.42, 0.9)]
        }
    }
}

pub fn play(sound: Sound) {
    // A browser would hold the sound back until the first tap, and play it then.
    let activation = super::feature::<JsValue>("userActivation");
    if activation.is_some_and(|it| js_sys::Reflect::get(&it, &"hasBeenActive".into()).is_ok_and(|it| it.is_falsy())) {
        return;
    }
    AUDIO.with(|audio| {
        // Safari starts a context suspended.
        for audio in audio.iter().filter(|audio| audio.resume().is_ok()) {
            _ = score(sound).iter().try_for_each(|&note| sing(audio, note));
        }
    });
}

fn sing(audio: &AudioContext, (voice, after, lasts): Note) -> Result<(), JsValue> {
    const SILENT: f32 = 0.001;
    let (start, end, volume) =
        (audio.current_time() + after, audio.current_time() + after + lasts, audio.create_gain()?);
    let (source, output, loudness, swell): (AudioScheduledSourceNode, AudioNode, f32, f64) = match voice {
        Voice::Tone(pitch) | Voice::Pipe(pitch) => {
            let (note, is_pipe) = (audio.create_oscillator()?, matches!(voice, Voice::Pipe(_)));
            note.set_type(OscillatorType::Triangle);
            note.frequency().set_value_at_time(if is_pipe { 0.93 * pitch } else { pitch }, start)?;
            note.frequency().exponential_ramp_to_value_at_time(pitch, start + lasts / 4.0)?;
            (
                note.clone().into(),
                note.into(),
                if is_pipe { 0.04 } else { 0.07 },
                if is_pipe { lasts / 3.0 } else { 0.004 },
            )
        }
        Voice::Hiss(pitch) => {
            let samples = (f64::from(audio.sample_rate()) * lasts) as u32;
            let noise: Vec<f32> = (0..samples).map(|_| 2.0 * js_sys::Math::random() as f32 - 1.0).collect();
            let buffer = audio.create_buffer(1, samples, audio.sample_rate())?;
            buffer.copy_to_channel(&noise, 0)?;
            let (player, filter) = (audio.create_buffer_source()?, audio.create_biquad_filter()?);
            player.set_buffer(Some(&buffer));
            filter.set_type(BiquadFilterType::Bandpass);
            filter.frequency().set_value(pitch);
            player.connect_with_audio_node(&filter)?;
            (player.into(), filter.into(), 0.3, 0.01)
        }
    };
    let gain = volume.gain().set_value_at_time(SILENT, start)?;
    gain.linear_ramp_to_value_at_time(loudness, start + swell)?.exponential_ramp_to_value_at_time(SILENT, end)?;
    output.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}
