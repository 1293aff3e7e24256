import "./games.css";

const OUTLINES = [
  "M12 2 23 21H1Z",
  "M12 0l3.5 3.5h5v5L24 12l-3.5 3.5v5h-5L12 24l-3.5-3.5h-5v-5L0 12l3.5-3.5v-5h5Z",
  "M12 1a11 11 0 1 0 .01 0Z",
  "M2.5 2.5h19v19h-19Z",
  "M15 1.4a11 11 0 1 0 7 15.2A9 9 0 0 1 15 1.4Z",
  "M12 0 23 12 12 24 1 12Z",
];

/** An option is known by its shape as well as its colour, which the class `tile` gives by its place. */
export const Shape = ({ place }: { place: number }) => (
  <svg class="shape" viewBox="0 0 24 24" aria-hidden="true">
    <path d={OUTLINES[place % OUTLINES.length]} />
  </svg>
);
