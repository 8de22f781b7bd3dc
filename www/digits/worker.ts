// The digit lab's worker. It holds the one copy of MNIST in wasm, and whatever runs are under way.
import { transfer } from "comlink";
import { DigitLab, type MnistSnapshot } from "goodness";

/** A large model's file is worth not copying. */
const handedOver = (snapshot: MnistSnapshot): MnistSnapshot => transfer(snapshot, [snapshot.file.buffer]);

export const api = class extends DigitLab {
  override advance = (id: number, milliseconds: number): MnistSnapshot => handedOver(super.advance(id, milliseconds));
  override pause = (id: number): MnistSnapshot => handedOver(super.pause(id));
};
