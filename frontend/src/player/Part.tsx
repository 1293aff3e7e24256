import { Pages } from "@/routing";
import { Layout } from "./Layout";
import { routes } from "./routes";

export default function PlayerPart() {
  return <Pages base="" routes={routes} layout={(page) => <Layout routes={routes}>{page}</Layout>} />;
}
