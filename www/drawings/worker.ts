// Trains and scores a project's recogniser.
export { ProjectLab as api } from "goodness";
