//! What the points lab works out for its views.
#![cfg(not(target_arch = "wasm32"))]

use goodness::points::{
    DataNames, DataSettings, Diagram, Edits, Formula, Frame, HandLine, HandPoint, Lane, LearningSettings, Neuron,
    NodeKind, NodeSymbol, Pacing, PairMemory, Points, SHAPES, Scene, Setup, Shading, Speed, StepOn, Term, Tone, Weight,
    points_near,
};
use goodness::table::{ColumnChoice, ColumnUses, Kind, Role, Roles, Samples, TableUses, date_text};
use goodness::{Hidden, LearnerKind, Optimiser};
use proptest::prelude::*;

fn samples(data: &str, count: usize, classes: usize) -> Samples {
    let names = DataNames {
        only_coordinate: "x".into(),
        coordinates: vec!["x₁".into(), "x₂".into()],
        class_column: "class".into(),
        number_column: "y".into(),
        classes: (0..6).map(|class| class.to_string()).collect(),
    };
    let (data, count, noise) = (data.into(), Some(count), Some(0.0));
    DataSettings { data, count, classes, noise, turns: 1.5, test: 0.25, sample: 1 }.samples(&names).unwrap()
}

fn settings() -> LearningSettings {
    LearningSettings { depth: 2, constant: 0.1, seed: 1, ..LearningSettings::default() }
}

fn lane(source: &Samples, settings: &LearningSettings, learner: LearnerKind) -> Lane {
    let method = settings.method(learner, false).unwrap();
    let (encoding, class_names) = (source.encoding.clone(), source.class_names.clone());
    let setup =
        Setup { options: method.options, encoding, features: vec![], class_names, steps: None, table_rows: None };
    let mut lane = Lane::new(&setup, || 0.0).unwrap();
    let held_out = source.held_out.iter().map(|&mark| mark == 1).collect();
    lane.set_points(Points { values: source.values.clone(), targets: source.targets.clone(), held_out }).unwrap();
    lane.frame = Some(Frame::new(source, [0, 1]).unwrap());
    lane
}

fn any_edits() -> impl Strategy<Value = Edits> {
    let coordinate = || (-2000..=2000).prop_map(|tick: i32| f64::from(tick) / 500.0);
    let point = (coordinate(), coordinate(), 0..6_usize, 0..64_u8).prop_map(|(x, y, label, lot)| HandPoint {
        place: [x, y],
        label,
        lot: f64::from(lot) / 64.0,
    });
    (prop::collection::vec(point, 0..10), prop::collection::vec(0..100_000_usize, 0..10))
        .prop_map(|(added, erased)| Edits { added, erased })
}

proptest! {
    #[test]
    fn changes_by_hand_come_back_from_a_link_exactly_with_nothing_to_escape(edits in any_edits()) {
        let text = edits.to_string();
        prop_assert!(text.chars().all(|sign| sign.is_ascii_alphanumeric() || "-_.".contains(sign)));
        prop_assert_eq!(Edits::parse(&text), Some(edits));
    }

    #[test]
    fn a_link_that_is_cut_short_or_altered_gives_nothing_or_what_it_now_says(
        edits in any_edits(), at in 0..80_usize, cut in 0..80_usize, put in "[ -~é]{0,3}",
    ) {
        let whole = edits.to_string();
        let text = format!("{}{put}{}", &whole[..at.min(whole.len())], &whole[(at + cut).min(whole.len())..]);
        if let Some(parsed) = Edits::parse(&text).filter(|_| text != "1..") {
            prop_assert_eq!(parsed.to_string(), text);
        }
    }
}

#[test]
fn links_of_format_1_keep_their_meaning_and_others_are_refused() {
    let point = HandPoint { place: [0.0, 0.464], label: 1, lot: 63.0 / 64.0 };
    assert_eq!(Edits::parse("1.gAjo1_.ABA"), Some(Edits { added: vec![point], erased: vec![64] }));
    assert_eq!(Edits::parse("1.."), Some(Edits::default()));
    for text in ["2.gAjo1_.ABA", "1.gAjo6_.", &format!("1.{}.", "gAjo1_".repeat(2001))] {
        assert_eq!(Edits::parse(text), None);
    }
}

#[test]
fn points_are_erased_added_and_found() {
    let source = samples("xor", 4, 2);
    let frame = Frame::new(&source, [0, 1]).unwrap();
    assert_eq!((frame.extent, frame.can_place), (1.5, true));
    let point = |label, lot| Some(HandPoint { place: [0.3, -0.7], label, lot });
    let edits = Edits::default().changed(&[1], point(1, 0.0)).unwrap().changed(&[], point(5, 1.0)).unwrap();
    // There is no class 5 here.
    let points = edits.apply(&source, Some(&frame), 0.25);
    assert_eq!(
        (&points.origins[..], &points.values[6..], points.held_out[3]),
        (&[0, 2, 3, -1][..], &[0.3, -0.7][..], 1)
    );
    assert_eq!(points_near(&frame.scatter(&points).places, [0.5, -0.8], 0.6), [3, 1]);
    assert_eq!(edits.changed(&[-1], None).unwrap().added, [point(5, 1.0).unwrap()]);
}

#[test]
fn an_old_link_skips_the_rows_with_gaps() {
    let mut source = samples("xor", 4, 2);
    source.values[2] = f64::NAN;
    assert_eq!(Edits { added: vec![], erased: vec![0, 1, 3] }.counting_gaps(&source).erased, [0, 2]);
}

#[test]
fn a_large_set_is_drawn_as_an_even_sample() {
    let source = samples("blobs", 20_000, 2);
    let frame = Frame::new(&source, [0, 1]).unwrap();
    let scatter = frame.scatter(&Edits::default().apply(&source, None, 0.25));
    let of_class_1 = scatter.drawn.iter().filter(|&&position| position % 2 == 1).count();
    assert!(scatter.drawn.len().abs_diff(2000) < 10 && of_class_1.abs_diff(1000) < 10);
    assert_eq!((scatter.tests, scatter.centres[0]), (5000, Some([0.6, 0.4])));
}

#[test]
fn a_learner_gets_only_its_own_settings() {
    let changed = LearningSettings { rate: Some(0.3), theta: Some(2.0), preset: Some("xor-4".into()), ..settings() };
    let options = |settings: &LearningSettings, learner| settings.method(learner, false).unwrap().options;
    assert_eq!(options(&changed, LearnerKind::Perceptron), options(&settings(), LearnerKind::Perceptron));
    let (forward, mlp) = (options(&changed, LearnerKind::ForwardForward), options(&changed, LearnerKind::Mlp));
    assert_eq!((forward.outputs, forward.threshold, mlp.outputs, mlp.threshold), (Some(4), Some(2.0), Some(4), None));
    let downhill = LearningSettings { data: "line".into(), preset: Some("downhill".into()), ..settings() };
    let mlp = options(&downhill, LearnerKind::Mlp);
    assert_eq!((mlp.hidden, mlp.optimiser), (Some(Hidden::default()), Some(Optimiser::Sgd)));
}

#[test]
fn a_boundary_lies_where_two_scores_are_equal() {
    let scores: Vec<f32> = (0..16_u8).flat_map(|cell| [0.3, (f32::from(cell % 4) + 0.5) / 4.0]).collect();
    let shading = Shading::regions(&scores, 4);
    assert_eq!((&shading.colours[..4], shading.lines.0.len()), (&[0, 1, 1, 1][..], 12));
    assert!(shading.lines.0.iter().step_by(2).all(|x| (x - 0.3).abs() < 1e-6));
}

#[test]
fn a_wide_layer_folds_and_a_tap_finds_its_wire() {
    let wide = LearningSettings { outputs: Some(32), ..settings() };
    let lane = lane(&samples("blobs", 60, 3), &wide, LearnerKind::ForwardForward);
    let network = lane.session.plan().network.clone();
    let diagram = Diagram {
        network,
        label: 0,
        pages: vec![0, 1],
        width: 600.0,
        height: 400.0,
        scale: 1.0,
        names: Default::default(),
    };
    let columns = diagram.columns();
    let kinds: Vec<_> = columns.iter().map(|column| column.kind).collect();
    assert_eq!(kinds, [NodeKind::Inputs, NodeKind::Hidden, NodeKind::Sum, NodeKind::Scores]);
    assert_eq!((columns[1].spots[0].index, columns[1].fold.as_ref().unwrap().count), (6, 26));
    assert_eq!(lane.node_maps(0, &diagram.pages, true).unwrap().nodes.len(), 5 + 32 + 3);

    let (from, to) = (columns[0].spots[0].centre, columns[1].spots[0].centre);
    let weight = Weight { layer: 0, neuron: 6, input: Some(0) };
    assert_eq!(diagram.weight_near([0, 1].map(|axis| (from[axis] + to[axis]) / 2.0)), Some(weight));
    assert_eq!(diagram.weight_near([1.0, 1.0]), None);
    let scene = Scene { layers: lane.snapshot(true).unwrap().layers, ..Scene::default() };
    assert_eq!(diagram.marks(&scene).biases.len(), 6);

    let nodes = diagram.marks(&Scene { off: vec![Neuron { layer: 0, neuron: 7 }], ..scene }).nodes;
    let symbols: Vec<_> = nodes.iter().filter_map(|node| node.symbol).collect();
    assert_eq!(symbols, [NodeSymbol::One, NodeSymbol::Zero, NodeSymbol::Zero, NodeSymbol::Off, NodeSymbol::Sum]);
    let chosen: Vec<_> = nodes.iter().filter(|node| node.rim == Some((Tone::Accent, 2.5))).collect();
    assert_eq!((chosen.len(), chosen[0].column, chosen[0].spot.index), (1, 3, 0));
}

#[test]
fn every_moment_of_an_update_can_be_drawn() {
    let cases = [("xor", LearnerKind::ForwardForward), ("blobs", LearnerKind::Perceptron), ("line", LearnerKind::Mlp)];
    for ((data, learner), width) in cases.into_iter().zip([300.0, 20.0, 900.0]) {
        let mut lane = lane(&samples(data, 40, 3), &settings(), learner);
        let update = lane.step(StepOn::Next).unwrap().update.unwrap();
        assert!(lane.working(&update.busiest).is_some() && lane.working(&[999, 0, 0]).is_none());
        let network = lane.session.plan().network.clone();
        let diagram =
            Diagram { network, label: 0, pages: vec![], width, height: width, scale: 1.0, names: Default::default() };
        for (flow, progress) in update.flows.iter().flat_map(|flow| [0.0, 0.4, 1.0].map(|progress| (flow, progress))) {
            let scene = Scene { layers: update.layers.clone(), flow: Some(flow.clone()), progress, ..Scene::default() };
            let marks = diagram.marks(&scene);
            assert!(marks.wires.iter().flat_map(|wire| wire.ends).all(f32::is_finite));
            assert!(marks.signals.iter().chain(&marks.biases).all(|dot| dot.radius > 0.0));
        }
    }
}

fn written(formula: &Formula) -> String {
    let words = |term: &Term| match term {
        Term::Signs(signs) => signs.replace('\u{a0}', " "),
        Term::Number(figure) => format!("{:.*}", figure.places.unwrap_or(1).into(), figure.value),
    };
    formula.0.iter().map(words).collect()
}

#[test]
fn round_numbers_are_written_short() {
    let mut lane = lane(&samples("or", 4, 2), &settings(), LearnerKind::Perceptron);
    lane.step(StepOn::Next).unwrap();
    let working = lane.working(&[0]).unwrap();
    assert_eq!(written(&working.layers[0].passes[0].sum), "z = 0.0 × -1.0 + 0.0 × -1.0 + 0.0 = 0.0");
    assert_eq!(written(&working.layers[0].rows[0].cells[1]), "0.1 × -2 × -1.0 = 0.2");
    assert_eq!(working.signs, Some([1.0, -1.0]));
}

#[test]
fn pairs_are_learnt_even_if_their_noisy_copies_clash() {
    let memory = PairMemory::teach(&[[15, 195], [85, 60]], 8, true).unwrap();
    assert_eq!((memory.has_noise_clashed, memory.recall(15 ^ 4).unwrap()), (false, 195));
    let memory = PairMemory::teach(&[[15, 195], [12, 60], [204, 105]], 8, true).unwrap();
    assert_eq!((memory.has_noise_clashed, memory.recall(12).unwrap()), (true, 60));
}

#[test]
fn a_tables_measurements_are_plotted_unless_others_are_chosen() {
    use Kind::{Category, Number, Unused};
    let column = |guess, has_few_values| {
        let kinds = if guess == Number { vec![Number, Category, Unused] } else { vec![Category, Unused] };
        ColumnUses { guess, kinds, has_few_values }
    };
    let columns = vec![column(Category, true), column(Number, true), column(Number, false), column(Number, false)];
    let uses = TableUses { columns, target: 0 };
    let usage = uses.usage(None, Some(&[Number, Number, Number]));
    assert_eq!(usage.kinds, [Category, Number, Number, Number]);
    assert_eq!(uses.roles(&usage, &[1, 2, 3], None), Roles { across: 2, up: 3, target: 0 });
    assert_eq!(uses.roles(&usage, &[1, 2, 3], Some(Roles { across: 9, up: 2, target: 0 })).across, 3);
    assert_eq!(uses.roles(&usage, &[1], None), Roles { across: 1, up: 1, target: 0 });
    assert_eq!(uses.usage(Some(Roles { across: 2, up: 3, target: 1 }), None).kinds, [Unused, Category, Number, Number]);

    let now = ColumnChoice { columns: Roles { across: 2, up: 3, target: 0 }, kinds: usage.kinds };
    assert_eq!(uses.with_role(now.clone(), Role::Up, 2).columns, Roles { across: 3, up: 2, target: 0 });
    assert_eq!(uses.with_role(now.clone(), Role::Across, 1).columns, Roles { across: 1, up: 3, target: 0 });
    let next = uses.with_role(now, Role::Target, 1);
    assert_eq!(next.kinds, [Category, Category, Number, Number]);
    assert_eq!(uses.with_role(next, Role::Target, 2).kinds, [Category, Number, Number, Number]);
}

#[test]
fn a_column_that_was_made_a_number_stays_one_as_the_target() {
    use Kind::{Category, Number, Unused};
    let codes = ColumnUses { guess: Category, kinds: vec![Number, Category, Unused], has_few_values: false };
    let uses = TableUses { columns: vec![codes; 2], target: 0 };
    let now = ColumnChoice { columns: Roles { across: 1, up: 1, target: 0 }, kinds: vec![Category, Number] };
    assert_eq!(uses.with_role(now, Role::Target, 1).kinds, [Category, Number]);
}

#[test]
fn dates_and_times_are_written_as_the_file_wrote_them() {
    for (value, format, text) in [
        (19_782.0, "%d/%m/%y", "29/02/24"),
        (-0.25, "%b %d, %Y %H:%M", "Dec 31, 1969 18:00"),
        (11_017.0, "%Y年%m月%d日", "2000年03月01日"),
        (0.5, "%I:%M %p", "12:30 AM"),
        (-26.01, "%H:%M:%S", "−26:00:36"),
    ] {
        assert_eq!(date_text(value, format), text);
    }
}

#[test]
fn slices_grow_and_a_hidden_tab_does_not_wait() {
    let mut lane = lane(&samples("xor", 40, 2), &settings(), LearnerKind::Mlp);
    let steps: Vec<u32> =
        (0..120).map(|slice| lane.train(Pacing::default(), slice == 0).unwrap().status.step).collect();
    assert!(steps[..3] == [1, 2, 3] && steps[119] - steps[118] > 2);
    let slow = Pacing { speed: Speed::Slow, ..Pacing::default() };
    assert_eq!(lane.train(slow, false).unwrap().interval, 160.0);
    let hidden = lane.train(Pacing { is_hidden: true, ..slow }, false).unwrap();
    assert!(hidden.interval == 0.0 && hidden.status.stop.is_some());
}

#[test]
fn a_perceptron_on_a_few_points_is_slowed_down() {
    let interval = |count, is_calm| {
        let mut lane = lane(&samples("xor", count, 2), &settings(), LearnerKind::Perceptron);
        lane.train(Pacing { is_calm, ..Pacing::default() }, true).unwrap().interval
    };
    assert_eq!([interval(4, false), interval(400, false), interval(400, true)], [350.0, 16.0, 350.0]);
}

#[test]
fn a_line_follows_its_handles_and_they_follow_its_weights() {
    let level = HandLine::new([0.0, 2.0, -1.0], None);
    assert_eq!(level.handles, [[-0.8, 0.5], [0.8, 0.5]]);
    let moved = level.moved(None, [0.8, -0.7]).unwrap();
    assert_eq!(moved, HandLine { weights: [0.6, 0.8, 0.08], handles: [[-0.8, 0.5], [0.8, -0.7]] });
    assert_eq!(HandLine::new(moved.weights, Some(moved)), moved);
    assert_eq!(HandLine::new(level.weights, Some(moved)), level);
    assert_eq!(level.moved(Some(0), [0.75, 0.5]), None);
}

#[test]
fn every_data_set_has_a_thumbnail() {
    for shape in SHAPES {
        let specks = shape.thumbnail().unwrap();
        assert!(specks.len() >= 70 && specks.iter().all(|speck| (0.0..=1.0).contains(&speck.at[0])), "{}", shape.name);
    }
}

#[cfg(feature = "read-tables")]
#[test]
fn a_study_finds_the_column_that_matters_and_scores_each_group() {
    use goodness::table::{GroupValue, ReadOptions, Study, Table};
    let rows = (0..80).map(|row| format!("{},{},{}\n", row * 7 % 13, row * 29 % 80, u8::from(row * 29 % 80 < 40)));
    let text = format!("noise,size,small\n{}", rows.collect::<String>());
    let table = Table::read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let usage = TableUses::new(&table).usage(Some(Roles { across: 0, up: 1, target: 2 }), None);
    let study = Study { table, usage, test_share: 0.25, seed: 1 };
    let mut lane = lane(&study.clone().samples().unwrap(), &settings(), LearnerKind::Mlp);
    lane.session.advance(500, f64::INFINITY).unwrap();
    let model = goodness::Model::load(&lane.session.save().unwrap()).unwrap();

    let falls = study.clone().importance(&model).unwrap();
    assert_eq!((&falls[0].of, falls[0].length), (&GroupValue::Category { name: "size".into() }, 1.0));
    let groups = study.groups(&model, "small").unwrap();
    assert!(groups.len() == 2 && groups.iter().all(|bar| bar.rows == Some(10) && bar.value >= 0.8));
}
