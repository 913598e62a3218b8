// Command schema-provider is a Terraform plugin that serves a recorded provider schema. It lets an engine validate
// and plan a configuration whose real provider is absent, and it refuses to change anything.
//
// Its one argument is a file in the format of `terraform providers schema -json`, holding one provider.
package main

import (
	"log"
	"os"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: schema-provider <schema.json>")
	}
	address, schemas, err := load(os.Args[1])
	if err != nil {
		log.Fatalf("%s: %v", os.Args[1], err)
	}
	serve := func() tfprotov6.ProviderServer { return &server{address, schemas} }
	if err := tf6server.Serve(address, serve); err != nil {
		log.Fatal(err)
	}
}
