// What `import_file` replies, as far as the page reads it.

export type Kind = "roster" | "agenda" | "calendar";

export interface Named {
  id: string;
  name: string;
}

export interface Column {
  column: string;
  header: string;
  sample: string;
  role: string;
}

export interface Question {
  message: string;
  argument: string;
  options: { label: string; arguments: object }[];
}

export interface Person extends Named {
  email: string | null;
  group: string | null;
  tags: string[];
  choices: (string | string[])[];
  never: string[];
  together: string[];
  remote: boolean;
  timezone: string | null;
  status: "attending" | "waiting" | "cancelled";
}

export interface Roster {
  attending: number;
  waiting: number;
  remote: number;
  together: number;
  ranked: boolean;
  choices: Record<string, number>;
  unknown_choices: string[];
  people: Person[];
  cancelled: Named[];
  merged: { name: string; rows: number[]; kept_row: number }[];
  added_by_hand: Named[];
}

export interface Activity {
  id: string;
  title: string;
  minutes: number;
  audience?: string;
  after?: string[];
  within?: { date?: string };
  led_by?: string[];
  needs?: string[];
  rooms?: string[];
  track?: string;
  description?: string;
  url?: string;
  notes?: string;
  materials?: string[];
}

export interface Agenda {
  minutes: number;
  activities: Activity[];
  resources: Record<string, { name?: string }>;
  pins: { session: string; date?: string; start?: string; room?: string }[];
  days: { date: string; start: string; end: string }[];
  first_day: string | null;
}

export interface Calendar {
  busy: number;
  repeating: number;
  free: number;
  unread: number;
  first: string | null;
  last: string | null;
  zones: Record<string, string>;
}

export interface Changes {
  came: Named[];
  left: Named[];
  changed: (Named & { fields: string[] })[];
  came_count: number;
  left_count: number;
  changed_count: number;
}

export interface Preview {
  kind: Kind;
  title: string;
  would_change: boolean;
  layout: { format: string; encoding: string | null; sheet: string | null; sheets: string[] };
  columns: Column[];
  questions: Question[];
  roster: Roster | null;
  agenda: Agenda | null;
  calendar: Calendar | null;
  changes: Changes | null;
  left_out: { row: number; reason: string }[];
  warnings: string[];
}
