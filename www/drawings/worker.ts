// Trains and scores a project's recogniser. Projects arrive as the text of their files.
import { distortProject, experimentOnProject, fixProject, ProjectRun, testProject, type Switches } from "goodness";

let run: ProjectRun | undefined;

export const api = {
  testProject,
  distortProject,
  fixProject,
  experimentOnProject,

  begin(project: string, switches: Switches): void {
    run?.free();
    run = new ProjectRun(project, switches);
  },

  /** Returns the share of the run that is done, and at its end the model's file. */
  advance(milliseconds: number): { share: number; file?: Uint8Array } {
    if (!run) throw new Error("No run has begun");
    const share = run.advance(milliseconds);
    return { share, file: share === 1 ? run.save() : undefined };
  },
};
