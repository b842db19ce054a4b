//! Mutators that swap one number for an extreme one. libFuzzer's own nearly always spoil the message instead.

use std::ops::Range;

use yanwu_sdk::Random;

const TEXTS: &str = "0 -1 1 2 0.25 1e-30 -1e-30 63 64 65 255 256 8193 65535 99999 -99999 4294967295 \
    9223372036854775807 3e38 -3e38 nan inf";
const INTEGERS: [u64; 12] = [0, 1, 2, 3, 4, 9, 127, 250, 255, u16::MAX as u64, u32::MAX as u64, u64::MAX];
const FLOATS: [f32; 8] = [0.0, -1.0, 1e-30, 1e12, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN];

type Swap = (Range<usize>, Vec<u8>);

/// For `fuzz_mutator!`, where the input is mostly text.
pub fn in_text(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    mutate(data, size, max_size, seed, swap_digits)
}

/// Likewise where it is mostly in the codec's encoding.
pub fn in_bytes(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    mutate(data, size, max_size, seed, swap_encoded)
}

/// Half of all mutations are still libFuzzer's.
fn mutate(
    data: &mut [u8],
    size: usize,
    max_size: usize,
    seed: u32,
    choose: fn(&[u8], &mut Random) -> Option<Swap>,
) -> usize {
    let (mut input, mut random) = (data[..size].to_vec(), Random::seeded(seed.into()));

    if size > 0
        && random.below(2) == 0
        && let Some((place, number)) = choose(&input, &mut random)
    {
        input.splice(place, number);
        input.truncate(max_size);
        data[..input.len()].copy_from_slice(&input);
        return input.len();
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}

fn swap_digits(input: &[u8], random: &mut Random) -> Option<Swap> {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b".-".contains(byte);
    let starts =
        (1..input.len()).filter(|&index| b" [:,".contains(&input[index - 1]) && is_numeric(&input[index]));

    let start = *random.pick(&Vec::from_iter(starts))?;
    let length = input[start..].iter().copied().take_while(is_numeric).count();
    let number = *random.pick(&Vec::from_iter(TEXTS.split(' ')))?;
    Some((start..start + length, number.into()))
}

/// Nothing marks where a number starts, so it guesses.
fn swap_encoded(input: &[u8], random: &mut Random) -> Option<Swap> {
    let start = random.below(input.len());

    let (length, number) = if random.below(3) == 0 {
        (size_of::<f32>(), random.pick(&FLOATS)?.to_le_bytes().into())
    } else {
        (integer_length(input[start]), yanwu_sdk::codec::encode(random.pick(&INTEGERS)?))
    };
    Some((start..input.len().min(start + length), number))
}

fn integer_length(first_byte: u8) -> usize {
    match first_byte {
        251 => 3,
        252 => 5,
        253 => 9,
        _ => 1,
    }
}
