// The digit lab's worker. It holds the one copy of MNIST in wasm, and whatever runs are under way.
import { transfer } from "comlink";
import { DigitLab, type MnistSnapshot } from "goodness";

let made: DigitLab | undefined;
/** Made at the first call, by when the wasm is running. */
const lab = (): DigitLab => (made ??= new DigitLab());

/** A large model's file is worth not copying. */
const handedOver = (snapshot: MnistSnapshot): MnistSnapshot => transfer(snapshot, [snapshot.file.buffer]);

export const api: Omit<DigitLab, "free" | typeof Symbol.dispose> = {
  expectedSeconds: (setup) => lab().expectedSeconds(setup),
  receive: (...files) => lab().receive(...files),
  begin: (id, setup, checkpoint, history) => lab().begin(id, setup, checkpoint, history),
  advance: (id, milliseconds) => handedOver(lab().advance(id, milliseconds)),
  pause: (id) => handedOver(lab().pause(id)),
  fit: (setup) => lab().fit(setup),
  mistakes: (file) => lab().mistakes(file),
  distortedError: (file, distortion) => lab().distortedError(file, distortion),
  distortedAnswers: (file, distortion, count) => lab().distortedAnswers(file, distortion, count),
  fix: (file, distortion) => lab().fix(file, distortion),
  chipAccuracy: (file, chip) => lab().chipAccuracy(file, chip),
  experiment: (experiment, switches) => lab().experiment(experiment, switches),
  teach: (file, drawings) => lab().teach(file, drawings),
};
