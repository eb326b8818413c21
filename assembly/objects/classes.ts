import { Fault } from "../interface/faults";
import { raise } from "../support/fault";
import { ReferenceList } from "../support/reference-list";
import { GameObject } from "./game-object";

class Registration {
  constructor(
    readonly classID: i32,
    readonly name: string,
    readonly create: () => GameObject,
  ) {}
}

/** How to make an object of each ClassID, in place of run-time type information. */
export class Classes {
  @lazy static readonly all: ReferenceList = new ReferenceList();

  static add(classID: i32, name: string, create: () => GameObject): void {
    if (Classes.find(classID)) raise(Fault.AddedTwice, 0, 0, name);
    Classes.all.push(new Registration(classID, name, create));
  }

  static has(classID: i32): bool {
    return Classes.find(classID) != null;
  }

  static nameOf(classID: i32): string {
    return Classes.require(classID).name;
  }

  static create(classID: i32): GameObject {
    const registration = Classes.require(classID);
    const object = registration.create();
    if (object.classID != classID) {
      raise(Fault.WrongClassID, classID, object.classID, registration.name);
    }
    return object;
  }

  private static require(classID: i32): Registration {
    const registration = Classes.find(classID);
    if (!registration) raise(Fault.UnregisteredClass, classID);
    return changetype<Registration>(registration);
  }

  private static find(classID: i32): Registration | null {
    for (let index = Classes.all.length - 1; index >= 0; index--) {
      const registration = Classes.all.at<Registration>(index);
      if (registration.classID == classID) return registration;
    }
    return null;
  }
}
