// Trains and scores a project's recogniser. Projects arrive as the text of their files.
import { Examples, Model, Run, type Dataset, type Distortion, type DrawingOptions, type Experiment } from "goodness";
import { distortedError, errorsOf, fixedFile, type Errors } from "../digits/errors";
import type { Tested } from "../digits/views/confusion";
import { freeing } from "../platform/freeing";

let training: { model: Model; images: Dataset; run: Run } | undefined;

function withExamples<T>(project: string, test: boolean, use: (examples: Examples) => T): T {
  return freeing(new Examples(new TextEncoder().encode(project), test), use);
}

const imagesOf = (project: string, test: boolean): Dataset => withExamples(project, test, (all) => all.images());

function begin(examples: Examples, options: DrawingOptions): NonNullable<typeof training> {
  for (const part of Object.values(training ?? {})) part.free();
  training = undefined;
  const [model, images, fit] = examples.plan(options);
  return (training = { model, images, run: new Run(model, images, fit) });
}

export const api = {
  begin(project: string, options: DrawingOptions): void {
    withExamples(project, false, (examples) => begin(examples, options));
  },

  /** Returns the share of the run that is done, and at its end the model's file. */
  advance(milliseconds: number): { share: number; file?: Uint8Array } {
    if (!training) throw new Error("No run has begun");
    const { model, images, run } = training;
    run.advanceFor(model, images, milliseconds);
    const { step, totalSteps, done } = run.progress;
    return { share: step / totalSteps, file: done ? model.save() : undefined };
  },

  /** The model's answers to the project's test drawings. */
  test: (file: Uint8Array, project: string): Tested =>
    freeing(imagesOf(project, true), (test) => ({
      images: test.inputs() as Uint8Array,
      labels: test.labels(),
      ...freeing(Model.load(file), (model) => model.evaluate(test)),
    })),

  distortedError: (file: Uint8Array, project: string, distortion: Distortion): number =>
    freeing(imagesOf(project, true), (test) => distortedError(file, test, distortion)),

  fix(file: Uint8Array, project: string, options: DrawingOptions, distortion: Distortion): Uint8Array {
    const [model, images] = withExamples(project, false, (examples) => examples.plan(options));
    model.free();
    return freeing(images, () => fixedFile(file, images, distortion));
  },

  experiment: (project: string, options: DrawingOptions, experiment: Experiment): Errors =>
    freeing(
      withExamples(project, false, (all) => all.under(experiment)),
      (examples) => {
        const { model, images, run } = begin(examples, options);
        run.advanceFor(model, images, Infinity);
        return freeing(examples.images(), (train) =>
          freeing(imagesOf(project, true), (test) => errorsOf(model, train, test, experiment)),
        );
      },
    ),
};
