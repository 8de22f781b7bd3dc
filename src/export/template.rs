//! Just enough of a template language for the exports.

/// Keeps the lines between `@if NAME` and `@end` only if `NAME` is among `facts` (or with `@if not NAME`, is not).
pub fn choose_lines(template: &str, facts: &[(&str, bool)]) -> String {
    let holds = |name: &str| facts.contains(&(name, true));
    let (mut text, mut conditions) = (String::new(), Vec::new());
    for line in template.lines() {
        if let Some(name) = line.strip_prefix("@if not ") {
            conditions.push(!holds(name));
        } else if let Some(name) = line.strip_prefix("@if ") {
            conditions.push(holds(name));
        } else if line == "@end" {
            conditions.pop();
        } else if !conditions.contains(&false) {
            text.extend([line, "\n"]);
        }
    }
    text
}

/// Fills each `@name@` of `template`, in one pass, so that no value is itself searched for names.
pub fn fill<'a>(template: &'a str, values: &'a [(&str, String)]) -> String {
    let value = |part: &'a str| values.iter().find(|pair| pair.0 == part).map_or(part, |pair| &pair.1);
    template.split('@').map(value).collect::<Vec<_>>().concat()
}
