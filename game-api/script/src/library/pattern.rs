//! Reads a Lua pattern, as section 6.4.1 of Lua's manual defines it.

const MOST_CAPTURES: usize = 32;

/// The matcher recurses once for each.
const MOST_REPEATS: usize = 100;

#[derive(Default)]
pub struct Pattern<'a> {
    pub is_anchored: bool,
    pub items: Vec<Item<'a>>,
    pub captures: usize,
}

/// The numbers are of captures, counted from 0.
pub enum Item<'a> {
    Literal(&'a [u8]),
    One(Class<'a>),
    Repeat(Class<'a>, Repeat),
    Open(usize),
    Close(usize),
    Position(usize),
    SameAs(usize),
    Balanced(u8, u8),
    Frontier(Class<'a>),
    End,
}

#[derive(Clone, Copy)]
pub enum Repeat {
    /// As many as will do, within these bounds.
    Greedy { least: usize, most: usize },
    /// As few as will do.
    Lazy,
}

#[derive(Clone, Copy)]
pub enum Class<'a> {
    Any,
    Byte(u8),
    /// What follows a `%`.
    Escaped(u8),
    Set {
        members: &'a [u8],
        is_negated: bool,
    },
}

type Parsed<'a, T> = Result<(T, &'a [u8]), &'static str>;

impl<'a> Pattern<'a> {
    pub fn plain(text: &'a [u8]) -> Self {
        Self { items: vec![Item::Literal(text)], ..Self::default() }
    }

    pub fn parse(source: &'a [u8]) -> Result<Self, &'static str> {
        let mut pattern = Self { is_anchored: source.starts_with(b"^"), ..Self::default() };
        let mut rest = &source[usize::from(pattern.is_anchored)..];
        let mut open = Vec::new();

        while !rest.is_empty() {
            let item;
            (item, rest) = pattern.item(rest, &mut open)?;
            pattern.items.push(item);
        }

        if !open.is_empty() {
            Err("unfinished capture")
        } else if pattern.captures > MOST_CAPTURES {
            Err("too many captures")
        } else if pattern.items.iter().filter(|item| matches!(item, Item::Repeat(..))).count() > MOST_REPEATS
        {
            Err("too complex")
        } else {
            Ok(pattern)
        }
    }

    /// `open` holds the captures that have yet to close.
    fn item(&mut self, source: &'a [u8], open: &mut Vec<usize>) -> Parsed<'a, Item<'a>> {
        let next_capture = self.captures;

        Ok(match source {
            [b'(', b')', rest @ ..] => {
                self.captures += 1;
                (Item::Position(next_capture), rest)
            }
            [b'(', rest @ ..] => {
                self.captures += 1;
                open.push(next_capture);
                (Item::Open(next_capture), rest)
            }
            [b')', rest @ ..] => (Item::Close(open.pop().ok_or("')' closes nothing")?), rest),
            [b'$'] => (Item::End, &[]),
            [b'%', b'b', opener, closer, rest @ ..] => (Item::Balanced(*opener, *closer), rest),
            [b'%', b'b', ..] => return Err("missing arguments to '%b'"),
            [b'%', b'f', b'[', rest @ ..] => set(rest).map(|(set, rest)| (Item::Frontier(set), rest))?,
            [b'%', b'f', ..] => return Err("missing '[' after '%f'"),
            [b'%', digit @ b'0'..=b'9', rest @ ..] => {
                let capture = usize::from(digit - b'0').checked_sub(1);
                let closed =
                    capture.filter(|capture| *capture < next_capture && open.binary_search(capture).is_err());
                (Item::SameAs(closed.ok_or("invalid capture index")?), rest)
            }
            _ => repeated(source)?,
        })
    }
}

fn repeated(source: &[u8]) -> Parsed<'_, Item<'_>> {
    let (class, rest) = match source {
        [] | [b'%'] => return Err("ends with '%'"),
        [b'%', letter, rest @ ..] => (Class::Escaped(*letter), rest),
        [b'.', rest @ ..] => (Class::Any, rest),
        [b'[', rest @ ..] => set(rest)?,
        [byte, rest @ ..] => (Class::Byte(*byte), rest),
    };

    let repeat = match rest.first() {
        Some(b'?') => Repeat::Greedy { least: 0, most: 1 },
        Some(b'*') => Repeat::Greedy { least: 0, most: usize::MAX },
        Some(b'+') => Repeat::Greedy { least: 1, most: usize::MAX },
        Some(b'-') => Repeat::Lazy,
        _ => return Ok((Item::One(class), rest)),
    };
    Ok((Item::Repeat(class, repeat), &rest[1..]))
}

/// Reads what follows a `[`. A `]` that comes first is a member.
fn set(source: &[u8]) -> Parsed<'_, Class<'_>> {
    let is_negated = source.starts_with(b"^");
    let source = &source[usize::from(is_negated)..];
    let mut end = 0;

    loop {
        match source.get(end).ok_or("missing ']'")? {
            b']' if end > 0 => {
                return Ok((Class::Set { members: &source[..end], is_negated }, &source[end + 1..]));
            }
            b'%' => end += 2,
            _ => end += 1,
        }
    }
}

impl Class<'_> {
    pub fn has(self, byte: u8) -> bool {
        match self {
            Self::Any => true,
            Self::Byte(own) => own == byte,
            Self::Escaped(letter) => escape_has(letter, byte),
            Self::Set { members, is_negated } => set_has(members, byte) != is_negated,
        }
    }

    /// The steps that one test takes.
    pub fn cost(self) -> usize {
        match self {
            Self::Set { members, .. } => 1 + members.len() / 4,
            _ => 1,
        }
    }
}

fn set_has(mut members: &[u8], byte: u8) -> bool {
    loop {
        let has;
        (has, members) = match members {
            [] => return false,
            [b'%', letter, rest @ ..] => (escape_has(*letter, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [member, rest @ ..] => (*member == byte, rest),
        };
        if has {
            return true;
        }
    }
}

fn escape_has(letter: u8, byte: u8) -> bool {
    let has = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => matches!(byte, b' ' | b'\t'..=b'\r'),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        _ => return letter == byte,
    };
    has != letter.is_ascii_uppercase()
}
