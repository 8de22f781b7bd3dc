//! A table model's [`Encoding`] as source code.

use super::{python, quoted};
use crate::table::{Coding, Derived, EncodedColumn, Encoding};

/// The entries of the script's `COLUMNS`.
pub fn python_columns(encoding: &Encoding) -> String {
    let entry = |EncodedColumn { name, coding }: &EncodedColumn| match coding {
        Coding::Number { centre, scale, fill } => {
            format!("    {}: ({centre:?}, {scale:?}, {fill:?}),\n", python::text(name))
        }
        Coding::Category { names, .. } => format!("    {}: {},\n", python::text(name), python::list(names)),
    };
    encoding.columns.iter().map(entry).collect()
}

pub fn python_derived(encoding: &Encoding) -> String {
    encoding.derived.iter().map(|&derived| format!("    x.append({})\n", formula(derived, "np.sin"))).collect()
}

/// The statements that fill `x` from `sample`. Quoted names hold nothing that could end their comments.
pub fn c_statements(encoding: &Encoding) -> String {
    let (mut code, mut input) = (String::new(), 0);
    for (column, EncodedColumn { name, coding }) in encoding.columns.iter().enumerate() {
        code += &format!("    /* {} */\n", quoted(name));
        match coding {
            Coding::Number { centre, scale, fill } => {
                code += &format!("    x[{input}] = model_scaled(sample[{column}], {centre:?}, {scale:?}, {fill:?});\n");
            }
            Coding::Category { names, .. } => {
                for (position, name) in names.iter().enumerate() {
                    let (input, name) = (input + position, quoted(name));
                    code += &format!("    x[{input}] = sample[{column}] == {position}; /* {name} */\n");
                }
            }
        }
        input += coding.width();
    }
    for (&derived, input) in encoding.derived.iter().zip(input..) {
        code += &format!("    x[{input}] = {};\n", formula(derived, "sinf"));
    }
    code
}

fn formula(derived: Derived, sine: &str) -> String {
    match derived {
        Derived::Product(a, b) => format!("x[{a}] * x[{b}]"),
        Derived::Square(a) => format!("x[{a}] * x[{a}]"),
        Derived::Sine(a) => format!("{sine}(3.14159265 * x[{a}])"),
    }
}
