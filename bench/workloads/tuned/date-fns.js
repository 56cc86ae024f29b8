import { addBusinessDays, differenceInCalendarDays, format, formatDistance, parse, startOfWeek } from "date-fns";
import { digest, times } from "../support.js";

const start = new Date(2024, 0, 1, 12);
export const run = () =>
  digest(
    times(400, (i) => {
      const day = addBusinessDays(start, i);
      const read = parse(format(day, "yyyy-MM-dd HH:mm"), "yyyy-MM-dd HH:mm", start);
      return [
        format(startOfWeek(read), "EEEE, do MMMM yyyy"),
        differenceInCalendarDays(read, start),
        formatDistance(day, start),
      ];
    }).join(),
  );
