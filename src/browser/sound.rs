//! Short tunes, synthesised.

use brass_client::turn::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

const NOTE_SECONDS: f64 = 0.11;

thread_local! {
    /// There is none where Web Audio is turned off.
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

pub fn play(sound: Sound) {
    let hertz: &[f32] = match sound {
        Sound::Move => &[392.0],
        Sound::Flip => &[392.0, 523.0],
        Sound::Turn => &[523.0, 659.0],
        Sound::Era => &[392.0, 523.0, 659.0, 784.0],
    };
    AUDIO.with(|audio| _ = audio.as_ref().map(|audio| tune(audio, hertz)));
}

fn tune(audio: &AudioContext, hertz: &[f32]) -> Result<(), JsValue> {
    // Safari starts a context suspended.
    _ = audio.resume()?;
    for (&pitch, index) in hertz.iter().zip(0..) {
        let start = audio.current_time() + f64::from(index) * NOTE_SECONDS;
        let end = start + 2.0 * NOTE_SECONDS;
        let (note, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        note.set_type(OscillatorType::Triangle);
        note.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.07, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
        note.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        note.start_with_when(start)?;
        note.stop_with_when(end)?;
    }
    Ok(())
}
