//! Cutting the server's own JSON at its commas. It is valid and has no spaces, so nothing is checked or decoded: a
//! parser takes several times as long, and every move is cut up for every viewer.

/// The items of an array, or the members of an object as `"name":value`.
#[derive(Clone, Copy)]
pub struct Parts<'a>(&'a str);

impl<'a> Parts<'a> {
    pub fn of(array_or_object: &'a str) -> Self {
        Self(&array_or_object[1..array_or_object.len() - 1])
    }

    /// Passes the next part if it is this one, which is quicker than finding its end.
    pub fn pass(&mut self, part: &str) -> bool {
        let rest = self.0.strip_prefix(part).and_then(|rest| rest.strip_prefix(',').or(rest.is_empty().then_some("")));
        rest.inspect(|rest| self.0 = rest).is_some()
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (bytes, mut end, mut depth) = (self.0.as_bytes(), 0, 0u32);
        while let Some(byte) = bytes.get(end) {
            match byte {
                b'"' => end = closing_quote(bytes, end),
                b'{' | b'[' => depth += 1,
                b'}' | b']' => depth -= 1,
                b',' if depth == 0 => break,
                _ => {}
            }
            end += 1;
        }
        let part = &self.0[..end];
        self.0 = self.0.get(end + 1..).unwrap_or_default();
        (end > 0).then_some(part)
    }
}

/// The name is still escaped, as it stood between its quotes.
pub fn name_and_value(member: &str) -> (&str, &str) {
    let end = closing_quote(member.as_bytes(), 0);
    (&member[1..end], &member[end + 2..])
}

fn closing_quote(bytes: &[u8], opening: usize) -> usize {
    let mut at = opening + 1;
    loop {
        match bytes[at] {
            b'"' => return at,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}
